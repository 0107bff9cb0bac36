/** How far back a cut looks for the start of a character; real ones are far shorter. */
const LONGEST_CHARACTER = 64;
let characters: Intl.Segmenter | undefined;

/** The start of a text, at most `length` long, with no character split. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  if (/^[ -~]{2}$/.test(text.slice(length - 1, length + 1))) return text.slice(0, length);
  const from = Math.max(0, length - LONGEST_CHARACTER);
  characters ??= new Intl.Segmenter();
  const split = characters.segment(text.slice(from, length + 2)).containing(length - from);
  return text.slice(0, from + (split?.index ?? 0)).replace(/[\ud800-\udbff]$/, '');
}
