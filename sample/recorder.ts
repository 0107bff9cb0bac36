import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';

const MODEL = 'claude-opus-5-6';
// With these the sample turns red near 62,000 tokens, much as real sessions do.
const SYSTEM_PROMPT_TOKENS = 21_400;
const THINKING_TOKENS = 300;
const CHARS_PER_TOKEN = 2.5;

const freshId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '').slice(0, 24)}`;
const tokensOf = (value: unknown) => Math.ceil(JSON.stringify(value).length / CHARS_PER_TOKEN);

export interface ToolOutcome {
  /** What the model sees. */
  content: string;
  toolUseResult: unknown;
  failed?: boolean;
  toolDenialKind?: string;
}

/** Appends records to a transcript in the shapes of Claude Code 2.1.358, with a context that grows as they do. */
export class Recorder {
  private parentUuid: string | null = null;
  private turnStart = 0;
  private cached = 0;
  private uncached = SYSTEM_PROMPT_TOKENS;

  constructor(
    private readonly file: string,
    private readonly session: { sessionId: string; cwd: string },
  ) {}

  title(aiTitle: string) {
    this.append({ type: 'ai-title', aiTitle, sessionId: this.session.sessionId });
  }

  prompt(content: string) {
    this.turnStart = Date.now();
    this.uncached += tokensOf(content);
    this.record({ type: 'user', message: { role: 'user', content }, origin: { kind: 'human' }, promptSource: 'typed' });
  }

  /** A call, with what Claude says before it, and then its result. */
  tool(name: string, input: object, perform: () => ToolOutcome, text?: string) {
    const id = freshId('toolu');
    this.reply([...(text ? [{ type: 'text', text }] : []), { type: 'tool_use', id, name, input }], 'tool_use');
    const { content, failed = false, ...details } = perform();
    this.uncached += tokensOf(content);
    const result = { type: 'tool_result', tool_use_id: id, content, is_error: failed };
    this.record({ type: 'user', message: { role: 'user', content: [result] }, ...details });
  }

  endTurn(text: string) {
    this.reply([{ type: 'text', text }], 'end_turn');
    this.record({ type: 'system', subtype: 'turn_duration', durationMs: Date.now() - this.turnStart });
  }

  private reply(blocks: object[], stop_reason: string) {
    const usage = {
      input_tokens: 4,
      cache_creation_input_tokens: this.uncached,
      cache_read_input_tokens: this.cached,
      output_tokens: THINKING_TOKENS + tokensOf(blocks),
    };
    const message = { id: freshId('msg'), type: 'message', role: 'assistant', model: MODEL, stop_reason, usage };
    for (const block of blocks) this.record({ type: 'assistant', message: { ...message, content: [block] } });
    this.cached += this.uncached;
    this.uncached = usage.output_tokens;
  }

  private record(fields: object) {
    const uuid = randomUUID();
    const place = { parentUuid: this.parentUuid, isSidechain: false };
    const origin = { userType: 'external', entrypoint: 'cli', ...this.session, version: '2.1.358', gitBranch: 'main' };
    this.append({ ...place, ...fields, uuid, timestamp: new Date().toISOString(), ...origin });
    this.parentUuid = uuid;
  }

  private append(record: object) {
    appendFileSync(this.file, `${JSON.stringify(record)}\n`);
  }
}
