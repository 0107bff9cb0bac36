import { termsOf } from '../text/words';
import { sharedBy } from './settling/sameness';

/** Claude's summary is read in stretches of about this many characters, which overlap by half. */
const STRETCH_CHARS = 600;
/** The share of an item's terms that one stretch must hold. */
const ENOUGH = 0.5;

/** Estimates, by matching words, whether Claude's own summary keeps a decision or dead end. */
export function keptBy(claudeSummary: string): (itemText: string) => boolean {
  const halves = halvesOf(claudeSummary).map(termsOf);
  const stretches = halves.map((terms, at) => new Set([...terms, ...(halves[at + 1] ?? [])]));
  return (itemText) => {
    const terms = termsOf(itemText);
    if (terms.size === 0) return claudeSummary.includes(itemText);
    const needed = Math.max(Math.min(terms.size, 2), terms.size * ENOUGH);
    return stretches.some((stretch) => sharedBy(terms, stretch) >= needed);
  };
}

function halvesOf(text: string): string[] {
  return text.match(new RegExp(`[^]{1,${STRETCH_CHARS / 2}}\\S{0,60}`, 'g')) ?? [];
}
