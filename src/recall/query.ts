import { rememberEach } from '../text/remember-each';
import { alphabeticStems } from '../words/stems';
import { termsOf } from '../words/terms';

/** A pasted paragraph is searched by its first words. */
export const MOST_TERMS = 32;
/** A shorter stem is a word of its own, and not the start of longer ones. */
const SHORTEST_PREFIX = 4;
const UNSPACED = /[\u0e00-\u0effぁ-ヿ一-鿿가-힣]/;
/** A name or a path in several parts, such as `parseHeader`, `ENT-129`, `src/app.ts` or `C++`. */
const COMPOUND = /\w{1,64}(?:[-./:]+\w{1,64})+|\w{1,64}_\w{1,64}|\w{0,64}[a-z][A-Z]\w{0,64}|\w{1,64}(?:\+\+|#)/g;
/** What has no stem and still means something: a number, or a word of one character. */
const SHORT_WORD = /(?<![一-鿿])[一-鿿](?![一-鿿])|(?<![가-힣])[가-힣](?![가-힣])|(?<!\S)\d(?!\S)/g;
const LETTER = 'a-zà-ÿа-яё';
const OTHER_LETTER = new RegExp(`(?![${LETTER}])\\p{L}`, 'iu');
const INSIDE_WORD = new RegExp(`^[A-ZА-Я${LETTER}][${LETTER}]`);
const UNFINISHED = new RegExp(`(?<!\\S)[${LETTER}]{2,${SHORTEST_PREFIX - 1}}$`, 'i');
/** A stem has no accents, and the stemmer writes a last `y` as `i`. */
const SPELLINGS: Partial<Record<string, string>> = {
  ...{ a: 'aàáâãä', c: 'cç', e: 'eèéêë', i: 'iyìíîï', n: 'nñ', o: 'oòóôõö', u: 'uùúûü' },
  ...{ е: 'её', и: 'ий' },
};

/** One thing that a query asks for. */
export interface Term {
  name: string;
  isIn: (text: string) => boolean;
}

const stemsOf = rememberEach(alphabeticStems);

/** A query's words in any inflection, and its names and paths as they were typed. */
export function termsIn(typed: string): Term[] {
  const query = typed.normalize().trim();
  const words = query.split(/\s+/);
  const stems = words.filter((word) => !hasOtherLetters(word)).flatMap(stemsToSeek);
  const exact = [
    ...[COMPOUND, SHORT_WORD].flatMap((pattern) => query.match(pattern) ?? []),
    ...words.filter(hasOtherLetters).flatMap((word) => word.match(/[\p{L}\p{M}\d]+/gu) ?? []),
  ];
  const terms = [
    ...stems.map((stem) => (UNSPACED.test(stem) ? asTyped(stem) : inflected(stem))),
    ...exact.map(asTyped),
  ];
  // Only common words or signs, such as `make` or `??`.
  if (stems.length === 0 && query !== '') terms.push(asTyped(query));
  return [...new Map(terms.map((term) => [term.name, term])).values()].slice(0, MOST_TERMS);
}

/** The same while the user types: a last word that is too short for a stem may be the start of a longer one. */
export function termsSoFar(typed: string): Term[] {
  const start = UNFINISHED.exec(typed)?.[0].toLowerCase();
  if (start === undefined) return termsIn(typed);
  const pattern = new RegExp(`(?<![${LETTER}])${start}`, 'i');
  return [...termsIn(typed.slice(0, -start.length)), { name: `${start}…`, isIn: (text) => pattern.test(text) }];
}

/** The inflections of a Polish or a Greek word are not known, so it is sought as it was typed. */
function hasOtherLetters(word: string): boolean {
  return OTHER_LETTER.test(word) && !UNSPACED.test(word);
}

/** The stemmer cuts a few long words down to other ones: `database` would find `date`. */
function stemsToSeek(word: string): string[] {
  const isLong = /^[A-Za-z][a-z]{7,}$/.test(word);
  const start = word.slice(0, SHORTEST_PREFIX + 1).toLowerCase();
  return [...termsOf(word)].map((stem) => (isLong && stem.length < SHORTEST_PREFIX ? start : stem));
}

function asTyped(words: string): Term {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  const pattern = new RegExp(/^\d$/.test(words) ? `\\b${escaped}\\b` : escaped, 'i');
  return { name: `=${words.toLowerCase()}`, isIn: (text) => pattern.test(text) };
}

/** Stemming a whole transcript would take seconds, so only the words that begin like the stem are stemmed. */
function inflected(stem: string): Term {
  const start = Array.from(stem.replace(/(?<=..)e$/, ''), (letter) => `[${SPELLINGS[letter] ?? letter}]`).join('');
  const candidates = new RegExp(`${start}[${LETTER}]{0,30}`, 'gi');
  const fits = (other: string): boolean => other === stem || (stem.length >= SHORTEST_PREFIX && other.startsWith(stem));
  function isIn(text: string): boolean {
    candidates.lastIndex = 0;
    for (let found = candidates.exec(text); found; found = candidates.exec(text)) {
      const isWordStart = !INSIDE_WORD.test(text.slice(Math.max(0, found.index - 1), found.index + 1));
      if (isWordStart && (stemsOf(found[0]).some(fits) || fits(found[0].toLowerCase()))) return true;
      candidates.lastIndex = found.index + 1;
    }
    return false;
  }
  return { name: stem, isIn };
}
