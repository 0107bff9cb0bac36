import type { Happening, Usage } from './events';
import { blocksOf } from './records';
import { count, fieldsOf, list, text, type Fields } from './shapes';
import { readAction } from './tools';

const ENDS_TURN = new Set<unknown>(['end_turn', 'stop_sequence', 'refusal']);
/** The longer comes first: while any part is cached, the cache has not expired. */
const CACHE_LIFETIMES = [
  ['ephemeral_1h_input_tokens', 60 * 60_000],
  ['ephemeral_5m_input_tokens', 5 * 60_000],
] as const;

/** What one line of an API message holds. */
export function readReply(message: Fields): Happening[] {
  // Written by Claude Code itself, for an API error or a limit: not the model's words, and its usage is zero.
  if (message.model === '<synthetic>') return [{ kind: 'turnEnd' }];

  const usage = readUsage(message);
  const happenings: Happening[] = usage ? [usage] : [];
  for (const block of blocksOf(message.content)) {
    const said = block.type === 'text' && text(block.text);
    if (said) happenings.push({ kind: 'reply', text: said, isMidTurn: message.stop_reason === 'tool_use' });
    const id = block.type === 'tool_use' && text(block.id);
    if (!id) continue;
    const name = text(block.name) ?? '';
    happenings.push({ kind: 'toolCall', call: { id, name, action: readAction(name, fieldsOf(block.input)) } });
  }
  // The stop reason is repeated on a thinking line, which the text still follows.
  if (ENDS_TURN.has(message.stop_reason) && happenings.at(-1)?.kind === 'reply') happenings.push({ kind: 'turnEnd' });
  return happenings;
}

function readUsage(message: Fields): Usage | undefined {
  const total = fieldsOf(message.usage);
  // A reply made in several rounds reports their sum at the top; only the last round is the context.
  const rounds = list(total.iterations, fieldsOf) ?? [];
  const usage = (rounds.length > 1 ? rounds.findLast((round) => round.type === 'message') : undefined) ?? total;
  const contextTokens =
    (count(usage.input_tokens) ?? 0) +
    (count(usage.cache_creation_input_tokens) ?? 0) +
    (count(usage.cache_read_input_tokens) ?? 0);
  if (contextTokens <= 0) return undefined;
  const outputTokens = count(usage.output_tokens) ?? 0;
  const written = fieldsOf(usage.cache_creation);
  const [, cacheMs] = CACHE_LIFETIMES.find(([field]) => count(written[field])) ?? [];
  const [messageId, model] = [text(message.id), text(message.model)];
  return { kind: 'usage', messageId, model, contextTokens, outputTokens, ...(cacheMs && { cacheMs }) };
}
