export const MASK = '[REDACTED]';

export type Range = readonly [start: number, end: number];

export interface Value {
  /** Its start, which is enough to judge it by. */
  text: string;
  /** Backticks hold names as often as values. */
  quotes?: 'string' | 'backticks';
  /** The few characters after it. */
  following: string;
  /** Where all of it is. */
  range: () => Range;
}

const JUDGED_CHARS = 120;
const QUOTES = ['""', "''", '“”', '‘’', '«»', '「」', '『』', '``'];
/** Code that goes on after a string, as in `"token: " + name + "!"`, opens with one of these. */
const NOT_CODE = String.raw`(?![\s,;:)\]}+.])`;
const QUOTED = new RegExp(
  QUOTES.map(
    ([open = '', close = '']) => String.raw`\\?${open}${NOT_CODE}([^${open}${close}\n]+?)\\?${close}(?!\w)`,
  ).join('|'),
  'dy',
);
const OPENING = /(?:\*\*|["'`]|\((?=\w+\))|\[(?=["'])){0,3}/y;
/** A bare value ends with its word, or where the next field begins. Korean and Japanese go on with no space. */
const BARE = String.raw`(?:(?![;&,][A-Za-z][\w -]{0,30}=|&&|</|\]\(|\\[nr"])[!#-&(-_a-~À-ÿ])`;
const BARE_START = new RegExp(`${BARE}{1,${JUDGED_CHARS}}`, 'y');
const BARE_WHOLE = new RegExp(`${BARE}{1,100000}`, 'y');
const NEXT_NAME = /^[\w-]{1,15}:$|^(?:[a-z_-]+|[A-Z_]+)=$/;
const PUNCTUATION = /(?:[.,;:?)\]}>\\]|\*\*){1,3}$/;

/** The value that starts here, without its quotes or the punctuation of the sentence around it. */
export function valueAt(text: string, at: number): Value | undefined {
  const quoted = matchAt(QUOTED, text, at)?.indices?.findLast(Boolean);
  if (quoted) {
    const quotes = text[at] === '`' ? 'backticks' : 'string';
    return { text: text.slice(...quoted).slice(0, JUDGED_CHARS), quotes, following: '', range: () => quoted };
  }

  const start = at + (matchAt(OPENING, text, at)?.[0].length ?? 0);
  const read = (bare: RegExp): string => matchAt(bare, text, start)?.[0] ?? '';
  const word = read(BARE_START);
  if (word === '' || NEXT_NAME.test(word)) return undefined;
  const value = word.replace(PUNCTUATION, '');
  return {
    text: value,
    following: text.slice(start + value.length, start + value.length + 20),
    range: () => [start, start + read(BARE_WHOLE).replace(PUNCTUATION, '').length],
  };
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
