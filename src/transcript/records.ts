import * as z from 'zod/mini';

/** A field of the wrong type reads as absent: shapes change between versions, and one must not cost the record. */
export function lenient<Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniCatch<z.ZodMiniOptional<Shape>> {
  return z.catch(z.optional(shape), undefined);
}

export const text = lenient(z.string());
export const count = lenient(z.number().check(z.gte(0), z.lte(Number.MAX_SAFE_INTEGER)));
export const flag = lenient(z.boolean());
const unchecked = z.optional(z.unknown());

export const envelope = z.object({
  type: z.string(),
  uuid: text,
  timestamp: text,
  isSidechain: flag,
  sessionId: text,
  cwd: text,
  gitBranch: text,
  version: text,
});
export type Envelope = z.infer<typeof envelope>;

const block = z.object({
  type: text,
  text,
  id: text,
  name: text,
  input: unchecked,
  tool_use_id: text,
  content: unchecked,
  is_error: flag,
});
export type Block = z.infer<typeof block>;
const blocks = z.array(z.catch(block, {}));

/** Content is a string or a list of blocks. */
export function blocksOf(content: unknown): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (blocks.safeParse(content).data ?? []);
}

export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return blocksOf(content)
    .flatMap((part) => part.text ?? [])
    .join('\n');
}

export const userRecord = z.object({
  message: z.object({ content: unchecked }),
  parentUuid: text,
  isMeta: flag,
  isCompactSummary: flag,
  origin: lenient(z.object({ kind: text })),
  toolUseResult: unchecked,
  toolDenialKind: text,
  toolCallEnded: text,
});
export type UserRecord = z.infer<typeof userRecord>;

const tokens = {
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
};

export const assistantRecord = z.object({
  message: z.object({
    id: text,
    model: text,
    content: unchecked,
    stop_reason: lenient(z.nullable(z.string())),
    usage: lenient(z.object({ ...tokens, iterations: lenient(z.array(z.object({ ...tokens, type: text }))) })),
  }),
});
export type AssistantMessage = z.infer<typeof assistantRecord>['message'];

export const systemRecord = z.object({
  subtype: text,
  content: text,
  compactMetadata: lenient(z.object({ trigger: text, preTokens: count })),
});

export const attachmentRecord = z.object({
  attachment: z.object({
    type: text,
    prompt: unchecked,
    commandMode: text,
    origin: lenient(z.object({ kind: text })),
    identity: lenient(z.object({ modelId: text })),
    hookEvent: text,
    content: unchecked,
  }),
});

export const queueRecord = z.object({ operation: text, content: unchecked, commandUuid: text });
export const titleRecord = z.object({ customTitle: text, aiTitle: text });
