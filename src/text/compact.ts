import { head } from './head';
import { toJson } from './json';

/**
 * Any value as text of at most `maxChars` characters. A string is kept as it is and anything else becomes JSON.
 * Over the limit the tail is cut, and the text ends in `...[truncated N chars]`.
 */
export function compact(value: unknown, maxChars = 24_000): string {
  const text = typeof value === 'string' ? value : toJson(value);
  const limit = Math.max(0, Math.floor(maxChars));
  if (text.length <= limit) return text;

  const suffix = (kept: number): string => `...[truncated ${text.length - kept} chars]`;
  for (let room = limit; room >= 0; room--) {
    const kept = head(text, room);
    if (kept.length + suffix(kept.length).length <= limit) return kept + suffix(kept.length);
  }
  return head(text, limit);
}
