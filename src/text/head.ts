/** Two characters that join with no neighbour. They spare most texts the segmenter, which is slow to start and to run. */
const STANDING_ALONE =
  /^[\n -\u02ff\u0370-\u0482\u1e00-\u1fff\u2010-\u2027\u2190-\u2bff\u3000-\u3029ぁ-ゖァ-ー一-鿿가-힣！-～]{2}$/;

let characters: Intl.Segmenter | undefined;

/** The start of a text, at most `length` long, with no character split. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  if (STANDING_ALONE.test(text.slice(length - 1, length + 1))) return text.slice(0, length);
  characters ??= new Intl.Segmenter();
  const split = characters.segment(text.slice(0, length + 2)).containing(length);
  return text.slice(0, split?.index ?? 0);
}
