/** Sentences are taken from this much of a text and no more. */
const MAX_CHARS = 200_000;

/** A code span, an abbreviation, a list's number or a pause, which are stepped over, or else the end of a sentence. */
const SENTENCE_END =
  /`[^`\n]{1,300}`|\b(?:e\.g|i\.e|vs|cf|approx|p\. ?ej|ex)\.|^[ \t]{0,8}\d{1,3}\.|\.{2,9}(?= )|(\n|[.!?]["'”’)*_]{0,3}(?=\s)|[。！？]{1,3}[」』）]?)/gim;

/** A text's sentences, trimmed. A line break ends one; a dot in a file name, a version or a code span does not. */
export function sentencesOf(text: string): string[] {
  const read = text.slice(0, MAX_CHARS);
  const sentences: string[] = [];
  let start = 0;
  for (const { 1: end, index } of read.matchAll(SENTENCE_END)) {
    if (end === undefined) continue;
    sentences.push(read.slice(start, index + end.length).trim());
    start = index + end.length;
  }
  return [...sentences, read.slice(start).trim()].filter((sentence) => sentence !== '');
}
