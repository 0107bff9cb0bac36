import { sharedBy } from '../../words/terms';
import { has } from '../cues/match';
import type { Stated } from './reversal';
import { isSameClaim, type Claim } from './sameness';

/** Whether a later finding says again what an earlier one said. */
export function repeats(later: Stated, earlier: Stated): boolean {
  const [a, b] = [later.finding, earlier.finding];
  if ((a.kind === 'deadEnd') !== (b.kind === 'deadEnd')) return false;
  // The items of one hand-off were already told apart.
  if (a.by === 'handoff' && b.by === 'handoff' && later.line === earlier.line) return false;
  if (isSameClaim(later.claim, earlier.claim)) return true;
  if (a.by === 'claude' && a.kind === 'deadEnd' && isSameAlarm(later, earlier)) return true;
  return a.by === 'claude' && !a.frame && rewords(later, earlier);
}

/** "False positive" is two terms; the others name what raised it. */
function isSameAlarm(later: Stated, earlier: Stated): boolean {
  return (
    sharedBy(later.claim.terms, earlier.claim.terms) >= 4 &&
    [later, earlier].every(({ text }) => has(text, 'falseAlarm'))
  );
}

/** Claude says one thing in many ways, most of all within a turn: when it sets out, and when it reports. */
function rewords({ claim, finding }: Stated, earlier: Stated): boolean {
  const { terms } = claim;
  const shared = sharedBy(terms, earlier.claim.terms);
  if (shared < 3 || (namesAnother(claim, earlier.claim) && namesAnother(earlier.claim, claim))) return false;
  // The same sentence with other names in it is about other things.
  const isParallel = terms.size === earlier.claim.terms.size && terms.size - shared <= 2;
  const hasNewNumber = [...terms].some((term) => /\d/.test(term) && !earlier.claim.terms.has(term));
  if (isParallel) return false;
  if (finding.turn !== earlier.finding.turn) return !hasNewNumber && shared >= terms.size * 0.75;
  return (
    shared >= (earlier.finding.by === 'claude' ? Math.min(terms.size, earlier.claim.terms.size) : terms.size) * 0.55
  );
}

/** Whether a claim is about things that the other never mentions. */
function namesAnother({ names }: Claim, other: Claim): boolean {
  return sharedBy(names, other.terms) * 2 < names.size;
}

/** Of two near-duplicates the earlier stays, unless the person now says it, or its author says more. */
export function improves({ finding, claim }: Stated, earlier: Stated): boolean {
  if (finding.by === 'claude')
    return earlier.finding.by === 'claude' && !earlier.finding.frame && claim.terms.size > earlier.claim.terms.size;
  if (finding.by !== 'user' || earlier.finding.by === 'handoff') return false;
  if (earlier.finding.by === 'claude' || (finding.kind === 'rule' && earlier.finding.kind !== 'rule')) return true;
  return finding.kind === earlier.finding.kind && claim.terms.size > earlier.claim.terms.size;
}
