import { termsOf } from '../words/terms';

/** Claude's summary is read in stretches of twice this many characters, which overlap by half. */
const HALF_STRETCH = /[^]{1,200}\S{0,60}/g;
/** Where an item passes from question to answer, from a call to the reason, or to its next sentence. */
const JOINT = / → |[“”]|(?<=[.。]) /;
const ALPHABETIC_END = 'ぁ';

/** The share of its terms that one stretch must hold, and the fewest terms that can tell. */
const WHOLE = { share: 0.5, fewest: 1 };
const PART = { share: 0.65, fewest: 4 };
/** Claude often sums up a Korean or Japanese session in English, where only the names survive. */
const NAMES = { share: 0.7, fewest: 3 };

/** Estimates, by matching words, whether Claude's own summary keeps a decision or dead end. */
export function keptBy(claudeSummary: string): (itemText: string) => boolean {
  const halves = (claudeSummary.match(HALF_STRETCH) ?? []).map(termsOf);
  const stretches = halves.map((terms, at) => new Set([...terms, ...(halves[at + 1] ?? [])]));

  const isHeld = (terms: string[], { share, fewest }: typeof WHOLE): boolean => {
    const needed = Math.max(Math.min(terms.length, 2), fewest, terms.length * share);
    return stretches.some((stretch) => terms.filter((term) => stretch.has(term)).length >= needed);
  };
  const holds = (text: string, bar: typeof WHOLE): boolean => {
    const terms = [...termsOf(text)];
    const names = terms.filter((term) => term < ALPHABETIC_END);
    return isHeld(terms, bar) || (names.length < terms.length && isHeld(names, NAMES));
  };
  return (text) =>
    claudeSummary.includes(text) || holds(text, WHOLE) || text.split(JOINT).some((part) => holds(part, PART));
}
