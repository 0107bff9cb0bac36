import type { Call } from './calls';
import type { Random } from './random';

export const MODEL = 'claude-sonnet-4-5-20250929';
export const SESSION_ID = '11111111-2222-4333-8444-555555555555';

/** Claude Code's record shapes, with the fields that nobody reads too. */
export class Records {
  /** The size of the context. */
  tokens = 20_000;
  private parentUuid: string | null = null;
  private time = Date.UTC(2026, 0, 15, 9);

  constructor(
    private readonly random: Random,
    private readonly cwd: string,
  ) {}

  record(fields: object) {
    const { parentUuid, cwd } = this;
    this.parentUuid = this.random.uuid();
    const place = { userType: 'external', cwd, sessionId: SESSION_ID, version: '2.1.200', gitBranch: 'main' };
    return { parentUuid, isSidechain: false, ...place, ...fields, uuid: this.parentUuid, timestamp: this.now() };
  }

  user(content: unknown, fields: object = {}) {
    return this.record({ type: 'user', message: { role: 'user', content }, ...fields });
  }

  /** One line for each block. */
  reply(blocks: object[], stop_reason: string) {
    const [id, requestId] = [`msg_${this.random.hex(24)}`, `req_${this.random.hex(24)}`];
    const output_tokens = Math.ceil(JSON.stringify(blocks).length / 4);
    const usage = {
      input_tokens: 3,
      cache_creation_input_tokens: 997,
      cache_read_input_tokens: this.tokens - 1000,
      cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 997 },
      output_tokens,
      service_tier: 'standard',
    };
    this.tokens += output_tokens;
    const message = { model: MODEL, id, type: 'message', role: 'assistant', stop_reason, stop_sequence: null, usage };
    return blocks.map((block) =>
      this.record({ message: { ...message, content: [block] }, requestId, type: 'assistant' }),
    );
  }

  result(id: string, { content, isError, toolUseResult }: Call) {
    this.tokens += typeof content === 'string' ? Math.ceil(content.length / 4) : 1500;
    const block = { tool_use_id: id, type: 'tool_result', content, is_error: isError };
    return this.user([block], { toolUseResult, sourceToolAssistantUUID: this.parentUuid });
  }

  progress(id: string, data: object) {
    return this.record({ type: 'progress', data, parentToolUseID: id, toolUseID: id });
  }

  fileHistory(names: string[]) {
    const backup = () => ({ backupFileName: `${this.random.hex(16)}@v2`, version: 2, backupTime: this.now() });
    const trackedFileBackups = Object.fromEntries(names.map((name) => [name, backup()]));
    const snapshot = { messageId: this.parentUuid, trackedFileBackups, timestamp: this.now() };
    return { type: 'file-history-snapshot', messageId: this.parentUuid, snapshot, isSnapshotUpdate: false };
  }

  compaction(summary: string) {
    const compactMetadata = { trigger: 'auto', preTokens: this.tokens };
    this.tokens = 30_000;
    return [
      this.record({ type: 'system', subtype: 'compact_boundary', content: 'Conversation compacted', compactMetadata }),
      this.user(`This session is being continued from a previous conversation.\n\nSummary:\n${summary}`, {
        isCompactSummary: true,
      }),
    ];
  }

  private now() {
    return new Date((this.time += 1500)).toISOString();
  }
}
