let characters: Intl.Segmenter | undefined;

/** The start of a text, at most `length` long, with no character split. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  if (/^[ -~]{2}$/.test(text.slice(length - 1, length + 1))) return text.slice(0, length);
  characters ??= new Intl.Segmenter();
  const split = characters.segment(text.slice(0, length + 2)).containing(length);
  return text.slice(0, split?.index ?? 0);
}
