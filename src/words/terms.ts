import { rememberEach } from '../text/remember-each';
import { rememberLast } from '../text/remember-last';
import { alphabeticStems, characterPairs, katakanaStems, koreanStems } from './stems';

/** Terms are taken from this much of a text and no more. */
const MAX_CHARS = 200_000;

// Plain ranges, because `Intl.Segmenter` and Unicode properties each take milliseconds to start.
// Hiragana is left out: it spells particles and endings.
const WORD =
  /[\dA-Za-zÀ-ÖØ-öø-\u0dff\u10a0-\u10ff\u1e00-\u1fff]{1,64}|[가-힣]{1,64}|[ァ-ヺー]{1,64}|[一-鿿\u0e00-\u0eff]{1,64}/g;
const SCRIPTS = [
  { from: '가', stems: koreanStems },
  { from: '一', stems: characterPairs },
  { from: 'ァ', stems: katakanaStems },
  { from: '\u10a0', stems: alphabeticStems },
  { from: '\u0e00', stems: characterPairs },
];

const stemsOf = rememberEach((word) => (SCRIPTS.find(({ from }) => word >= from)?.stems ?? alphabeticStems)(word));

/** The lower-case stems of a text's content words and identifier parts, in any language. */
export const termsOf = rememberLast((text): ReadonlySet<string> => {
  const terms = new Set<string>();
  for (const word of text.slice(0, MAX_CHARS).normalize().match(WORD) ?? []) {
    for (const stem of stemsOf(word)) terms.add(stem);
  }
  return terms;
});

/** How many of the terms are among the others. */
export function sharedBy(terms: ReadonlySet<string>, others: { has(term: string): boolean }): number {
  let shared = 0;
  for (const term of terms) if (others.has(term)) shared++;
  return shared;
}
