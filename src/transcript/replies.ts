import type { Happening, Usage } from './events';
import type { Message } from './records';
import { readAction } from './tools';

const ENDS_TURN = new Set(['end_turn', 'stop_sequence', 'refusal']);

/** What one line of an API message holds. */
export function readReply(message: Message): Happening[] {
  // Written by Claude Code itself, for an API error or a limit: not the model's words, and its usage is zero.
  if (message.model === '<synthetic>') return [{ kind: 'turnEnd' }];

  const usage = readUsage(message);
  const happenings: Happening[] = usage ? [usage] : [];
  for (const { type, text, id, name = '', input } of message.content ?? []) {
    if (type === 'text' && text) happenings.push({ kind: 'reply', text });
    if (type === 'tool_use' && id)
      happenings.push({ kind: 'toolCall', call: { id, name, action: readAction(name, input) } });
  }
  // The stop reason is repeated on a thinking line, which the text still follows.
  if (ENDS_TURN.has(message.stop_reason ?? '') && happenings.at(-1)?.kind === 'reply')
    happenings.push({ kind: 'turnEnd' });
  return happenings;
}

function readUsage({ id, model, usage: total }: Message): Usage | undefined {
  // A reply made in several rounds reports their sum at the top; only the last round is the context.
  const rounds = total?.iterations ?? [];
  const usage = (rounds.length > 1 ? rounds.findLast((round) => round.type === 'message') : undefined) ?? total;
  if (!usage) return undefined;
  const contextTokens =
    (usage.input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  if (contextTokens <= 0) return undefined;
  return { kind: 'usage', messageId: id, model, contextTokens, outputTokens: usage.output_tokens ?? 0 };
}
