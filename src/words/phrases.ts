import { rememberLast } from '../text/remember-last';

/** Regular expressions for each language, in lower case. Those in the Latin alphabet match whole words only. */
export type Phrases = Record<'en' | 'es' | 'pt' | 'ko' | 'ja', string[]>;

const compiled = new Map<Phrases, RegExp>();

// One text is asked about several lists in a row.
const plain = rememberLast((text) =>
  text
    .normalize()
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim(),
);

/** Whether a text holds one of the phrases, in any of their languages. */
export function says(phrases: Phrases, text: string): boolean {
  return patternOf(phrases).test(plain(text));
}

/** The text before and after the first of the phrases, in lower case, if it holds one. */
export function around(phrases: Phrases, text: string): [before: string, after: string] | undefined {
  const found = patternOf(phrases).exec(plain(text));
  return found ? [found.input.slice(0, found.index), found.input.slice(found.index + found[0].length)] : undefined;
}

function patternOf(phrases: Phrases): RegExp {
  return compiled.get(phrases) ?? compile(phrases);
}

function compile(phrases: Phrases): RegExp {
  const { en, es, pt, ko, ja } = phrases;
  const words = `(?<![a-zà-ÿ])(?:${[...en, ...es, ...pt].join('|')})(?:(?![a-zà-ÿ])|(?<![a-zà-ÿ]))`;
  const pattern = new RegExp([words, ...ko, ...ja].join('|'));
  compiled.set(phrases, pattern);
  return pattern;
}
