import { sharedBy } from '../words/terms';
import type { Footprint } from './footprint';

/** A topic's turns together, and its latest request alone: a long topic drifts, and the next turn follows its end. */
export interface Trail {
  whole: Footprint;
  latest: Footprint;
}

/** A longer prompt holds some leading term of the topic by chance. */
const TERMS_OF_A_SHORT_PROMPT = 8;

/** How much a turn's words have in common with a topic: 0 for nothing, about 0.5 for a typical next turn. */
export function likenessOfTerms(turn: Footprint, { whole, latest }: Trail): number {
  return (
    0.5 * turn.cosine(whole) +
    0.5 * turn.cosine(latest) +
    0.1 * share(turn.asked, whole.weights) +
    0.1 * share(turn.asked, whole.asked) +
    0.15 * leadingTermShared(turn, whole)
  );
}

/** The same for its files, on the same scale. Editing a file again says more than looking at it. */
export function likenessOfFiles(turn: Footprint, { whole }: Trail): number {
  return 0.3 * share(turn.touched, whole.touched) + 0.6 * share(turn.edited, whole.edited);
}

function share(part: Set<string>, known: { has(value: string): boolean }): number {
  const shared = sharedBy(part, known);
  return shared && shared / part.size;
}

/** 1 if the person names again the very term that the topic is most about. */
function leadingTermShared(turn: Footprint, topic: Footprint): number {
  let weight = 0;
  for (const term of turn.asked) if (topic.asked.has(term)) weight = Math.max(weight, topic.weights.get(term) ?? 0);
  return weight && (weight / topic.heaviest) * Math.min(1, TERMS_OF_A_SHORT_PROMPT / turn.asked.size);
}
