import { sharedBy } from '../../words/terms';
import type { Finding } from '../findings/finding';
import { turnsDown, type Claim } from './sameness';

export interface Stated {
  finding: Finding;
  text: string;
  line: number;
  claim: Claim;
}

/** Whether a later finding takes back an earlier decision or rule. In doubt, both stay. */
export function reverses(later: Stated, earlier: Stated): boolean {
  if (earlier.finding.kind === 'deadEnd' || later.finding.by === 'handoff') return false;
  // Only the person overrules the person.
  if (later.finding.by === 'claude' && earlier.finding.by !== 'claude') return false;
  const [now, then] = [later.claim, earlier.claim];
  if (later.finding.kind === 'deadEnd') {
    const isOwn = earlier.finding.by === 'claude' || earlier.finding.frame === 'approved';
    return isOwn && then.inFavour.size >= 2 && sharedBy(then.inFavour, now.terms) >= then.inFavour.size * 0.7;
  }

  const shared = sharedBy(now.inFavour, then.inFavour);
  const fewer = Math.min(now.inFavour.size, then.inFavour.size);
  const more = Math.max(now.inFavour.size, then.inFavour.size);
  // "Back to offsets after all" after "Cursors instead of offsets".
  const isReturn = then.against.size > 0 && sharedBy(then.against, now.inFavour) === then.against.size;
  if (now.isChange && isReturn && !now.isNegative && sharedBy(then.against, now.against) === 0)
    if (shared > 0 || now.inFavour.size <= then.against.size + 2) return true;
  if (shared === 0 && now.against.size === 0) return false;
  if (turnsDown(now, then)) return isAboutTheSame(now, then);
  if (later.finding.frame ?? earlier.finding.frame) return false;
  if (now.isNegative !== then.isNegative) return shared >= Math.max(1, more * (now.isChange ? 0.5 : 0.75));
  // "Actually, use SQLite for the cache" after "Use Redis for the cache".
  return now.isChange && !now.isNegative && shared < fewer && shared * 2 >= fewer && shared * 3 >= more;
}

/** "Redis, not Postgres, for the cache" leaves "Postgres for the orders" standing. */
function isAboutTheSame(now: Claim, then: Claim): boolean {
  const purpose = then.inFavour.size - sharedBy(now.against, then.inFavour);
  if (purpose === 0 || sharedBy(now.inFavour, then.terms) > 0) return true;
  return now.inFavour.size <= (now.isChange ? 3 : 1) && purpose <= 6;
}
