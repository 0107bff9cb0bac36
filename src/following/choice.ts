import { isHeadless } from '../claude/registry';
import type { Follower } from './follower';

type Candidate = Pick<Follower, 'entrypoint' | 'live' | 'attendedAt'>;

/** The session that the user last turned to. Work alone, with no prompt or focus, never makes it another. */
export function lastAttended<C extends Candidate>(candidates: C[]): C | undefined {
  const people = candidates.filter(({ entrypoint }) => !isHeadless(entrypoint));
  // A terminal session that is not registered beside one that is has ended. A chat panel may never register.
  const open = people.some(({ live }) => live)
    ? people.filter(({ live, entrypoint }) => live ?? entrypoint !== 'cli')
    : people;
  return (open.length > 0 ? open : candidates).toSorted((a, b) => b.attendedAt - a.attendedAt)[0];
}
