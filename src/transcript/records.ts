import { Cursor, OPENING_BRACE } from './json/cursor';
import { count, flag, list, object, text, unread, type Read, type Shape } from './json/shapes';
import { QUOTE } from './json/strings';

/** Content is a string or a list of blocks. */
function contentOf<B extends { type?: string; text?: string }>(block: Shape<B>): Shape<Partial<B>[]> {
  const blocks = list<Partial<B>>((json) => block(json) ?? {});
  return (json) => (json.peek() === QUOTE ? [{ type: 'text', text: json.string() } as B] : blocks(json));
}

const textBlocks = contentOf(object({ text }));

/** The text of some content, without its images. */
export const plainText: Shape<string> = (json) => (json.peek() === QUOTE ? json.string() : textOf(textBlocks(json)));

export function textOf(blocks: { text?: string }[] = []): string {
  return blocks.flatMap((part) => part.text ?? []).join('\n');
}

const block = object({
  type: text,
  text,
  id: text,
  name: text,
  input: unread,
  tool_use_id: text,
  content: plainText,
  is_error: flag,
});
export type Block = Read<typeof block>;

const tokens = {
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
};

const message = object({
  id: text,
  model: text,
  content: contentOf(block),
  stop_reason: text,
  usage: object({ ...tokens, iterations: list(object({ ...tokens, type: text })) }),
});
export type Message = Read<typeof message>;

const origin = object({ kind: text });

/** Every field that is read, of every type of record. All others are checked to be JSON, and never built. */
const record = object({
  type: text,
  uuid: text,
  timestamp: text,
  isSidechain: flag,
  sessionId: text,
  cwd: text,
  gitBranch: text,
  version: text,
  entrypoint: text,

  // `user` and `assistant`
  message,
  parentUuid: text,
  isMeta: flag,
  isCompactSummary: flag,
  origin,
  toolUseResult: unread,
  toolDenialKind: text,
  toolCallEnded: text,

  // `system` and `queue-operation`
  subtype: text,
  content: unread,
  compactMetadata: object({ trigger: text, preTokens: count }),
  operation: text,
  commandUuid: text,

  attachment: object({
    type: text,
    prompt: unread,
    commandMode: text,
    origin,
    identity: object({ modelId: text }),
    hookEvent: text,
    content: unread,
  }),

  customTitle: text,
  aiTitle: text,
});
export type TranscriptRecord = Read<typeof record>;

/** `undefined` for a line that is no JSON object. Its unread fields are good until `line` is overwritten. */
export function parseLine(line: Buffer): TranscriptRecord | undefined {
  const start = line[0] === OPENING_BRACE ? 0 : line.indexOf(OPENING_BRACE);
  // Trimming also drops a byte order mark. The check spares a foreign file an exception for each line.
  if (start === -1 || (start > 0 && line.toString('utf8', 0, start).trim() !== '')) return undefined;
  const json = new Cursor(line);
  json.at = start;
  try {
    const read = record(json);
    return json.isAtEnd ? read : undefined;
  } catch {
    return undefined;
  }
}
