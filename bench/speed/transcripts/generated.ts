import { CALLS, hugeCall, type Call } from './calls';
import { Random } from './random';
import { Records, SESSION_ID } from './records';
import { Task } from './task';
import type { Stretch } from './write';

const CWD = '/home/user/linter';
const COMPACTS_AT = 165_000;
/** A file ends only in a context this full: a short last segment would make `status` and the hooks look quick. */
const MAY_END_FROM = 130_000;
const MIB = 1024 * 1024;
const HUGE_LINES = [4 * MIB, MIB, 2 * MIB];
const TURNS_BETWEEN_HUGE_LINES = 250;

/** An endless session, a turn at a time. The odds are those of 33 public sessions. */
export function* generated(seed: number): Generator<Stretch> {
  const random = new Random(seed);
  const records = new Records(random, CWD);
  const subagent = new Records(random, CWD);
  let task = new Task(random);
  const anyCall = () => random.weighted(CALLS).make(task, random, CWD);

  function* step(call: Call) {
    const id = `toolu_${random.hex(24)}`;
    const thought = () => ({ thinking: task.report(random.size(120)), signature: random.base64(random.size(250)) });
    const blocks = [
      ...(random.chance(0.35) ? [{ type: 'thinking', ...thought() }] : []),
      ...(random.chance(0.45) ? [{ type: 'text', text: task.remark() }] : []),
      { type: 'tool_use', id, name: call.name, input: call.input },
    ];
    yield* records.reply(blocks, 'tool_use');
    for (const data of progressOf(call, id)) yield records.progress(id, data);
    yield records.result(id, call);
    if (random.chance(0.14)) yield records.fileHistory(Array.from({ length: 8 }, () => `lib/${task.file().name}`));
    if (records.tokens > COMPACTS_AT) yield* records.compaction(task.report(13_000));
  }

  function* progressOf({ name }: Call, id: string) {
    if (random.chance(0.55)) yield { type: 'hook_progress', hookEvent: 'PostToolUse', command: 'npm run format' };
    for (let seconds = 1; name === 'Bash' && random.chance(0.55); seconds++) {
      const output = task.testLog(60, false);
      yield { type: 'bash_progress', output, fullOutput: output, elapsedTimeSeconds: seconds };
    }
    for (let calls = name === 'Task' ? 14 : 0; calls > 0; calls--) {
      const call = anyCall();
      const [asked] = subagent.reply([{ type: 'tool_use', id, name: call.name, input: call.input }], 'tool_use');
      for (const message of [asked, subagent.result(id, call)])
        yield { type: 'agent_progress', message, prompt: task.report(800), agentId: 'a1b2c3d' };
    }
  }

  function* turn(number: number) {
    if (random.chance(0.2)) task = new Task(random);
    yield records.user(task.request() + (random.chance(0.15) ? `\n\n${task.testLog(random.size(1500), true)}` : ''));
    for (let calls = random.size(6); calls > 0; calls--) yield* step(anyCall());
    if (number % TURNS_BETWEEN_HUGE_LINES === 100) {
      const bytes = HUGE_LINES[Math.floor(number / TURNS_BETWEEN_HUGE_LINES) % HUGE_LINES.length];
      yield* step(hugeCall(task, random, CWD, bytes));
    }
    yield* records.reply([{ type: 'text', text: task.report(random.size(600)) }], 'end_turn');
    yield records.record({ type: 'system', subtype: 'turn_duration', durationMs: random.size(60_000) });
    if (random.chance(0.2)) yield { type: 'ai-title', aiTitle: task.sentence(), sessionId: SESSION_ID };
  }

  for (let number = 0; ; number++) {
    const lines = [...turn(number)].map((record) => JSON.stringify(record));
    yield { lines, ending: records.tokens >= MAY_END_FROM ? () => [] : undefined };
  }
}
