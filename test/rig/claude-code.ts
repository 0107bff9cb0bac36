import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { quote } from 'shell-quote';
import { endProcess, startProcess } from './processes';
import { pinnedClaude, type Sandbox } from './sandbox';
import { until, untilText } from './until';

/** What the interactive interface draws in front of its input box. */
export const CLAUDE_PROMPT = '❯';

export interface TurnResult {
  session_id: string;
  result: string;
  is_error: boolean;
  permission_denials: unknown[];
}

const startClaude = ({ project, env }: Sandbox, args: string[]) =>
  startProcess(pinnedClaude, args, { cwd: project, env });

/** Runs Claude Code once, to its end. */
export async function runClaude(sandbox: Sandbox, args: string[], input = '') {
  const child = startClaude(sandbox, args);
  child.stdin.end(input);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { code: code as number | null, stdout, stderr };
}

/** One `claude -p` process that takes many turns. */
export function startChat(sandbox: Sandbox, args: string[] = []) {
  const child = startClaude(sandbox, [
    '-p',
    '--verbose',
    '--input-format=stream-json',
    '--output-format=stream-json',
    ...args,
  ]);
  const [closed, errors] = [once(child, 'close'), text(child.stderr)];
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function exchange(message: object, answerType: string) {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    for (;;) {
      const { done, value } = await output.next();
      if (done) throw new Error(`Claude Code ended in the middle of a turn: ${await errors}`);
      const event = JSON.parse(value);
      if (event.type === answerType) return event;
    }
  }

  return {
    /** Sends a prompt or a slash command, and waits for the end of its turn. */
    send: (content: string): Promise<TurnResult> =>
      exchange({ type: 'user', message: { role: 'user', content } }, 'result'),
    /** Asks Claude Code itself, with no model request. */
    async control(subtype: string, fields = {}) {
      const request = { type: 'control_request', request_id: randomUUID(), request: { subtype, ...fields } };
      return (await exchange(request, 'control_response')).response.response;
    },
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}

/** The interactive interface, waiting at its prompt, in a pseudo-terminal from Python. `script` differs between systems. */
export async function startInteractive(sandbox: Sandbox, args: string[] = []) {
  const known = new Set(sandbox.liveSessions().map(({ pid }) => pid));
  const command = `stty cols 160 rows 50; exec ${quote([pinnedClaude, ...args])}`;
  const child = startProcess('python3', ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', 'sh', '-c', command], {
    cwd: sandbox.project,
    env: { ...sandbox.env, TERM: 'xterm-256color' },
  });
  let drawn = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (chunk) => (drawn += chunk));

  /** Everything drawn so far. The interface moves the cursor where one would expect spaces. */
  const output = () => stripVTControlCharacters(drawn.replace(/\p{Cc}\[\d*[CG]/gu, ' '));
  const waitFor = (expected: string | RegExp) => untilText(output, expected);
  const type = (keys: string) => void child.stdin.write(keys);
  const paste = (pasted: string) => type(`\x1b[200~${pasted}\x1b[201~`);

  await waitFor(CLAUDE_PROMPT);
  const { pid } = await until(() => sandbox.liveSessions().find((session) => !known.has(session.pid)));
  const session = () => sandbox.liveSessions().find((live) => live.pid === pid);

  return {
    output,
    waitFor,
    type,
    paste,
    session,
    /** Sends a short line. It goes as a paste, since an Enter inside a burst of plain keys does not submit. */
    submit(line: string) {
      paste(line);
      type('\r');
    },
    waitForStatus: (status: 'idle' | 'busy' | 'waiting') => until(() => session()?.status === status),
    close: () => endProcess(child),
  };
}
