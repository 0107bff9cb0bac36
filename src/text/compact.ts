import { toJson } from './json';

/** How far back a cut looks for the start of a character; real ones are far shorter. */
const LONGEST_CHARACTER = 64;
let characters: Intl.Segmenter | undefined;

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

/** The start of a text, at most `length` long, with no character split. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  if (/^[ -~]{2}$/.test(text.slice(length - 1, length + 1))) return text.slice(0, length);
  const from = Math.max(0, length - LONGEST_CHARACTER);
  characters ??= new Intl.Segmenter();
  const split = characters.segment(text.slice(from, length + 2)).containing(length - from);
  return text.slice(0, from + (split?.index ?? 0)).replace(/[\ud800-\udbff]$/, '');
}
