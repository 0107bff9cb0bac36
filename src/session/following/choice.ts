import { isHeadless } from '../../claude/registry';
import type { Follower } from './follower';

type Candidate = Pick<Follower, 'entrypoint' | 'live' | 'attendedAt'>;

/** What the user points at, each stronger than the next. */
export interface Pointers<C> {
  pinned: C | undefined;
  inEditor: C | undefined;
  inTerminal: C | undefined;
}

/** The session that the light is about. Work alone, with no prompt or focus, never draws it. */
export function chooseSession<C extends Candidate>(candidates: C[], pointers: Pointers<C>): C | undefined {
  const people = candidates.filter(({ entrypoint }) => !isHeadless(entrypoint));
  // A terminal session that is not registered beside one that is has ended. A chat panel may never register.
  const open = people.some(({ live }) => live)
    ? people.filter(({ live, entrypoint }) => live ?? entrypoint !== 'cli')
    : people;
  const [latest] = (open.length > 0 ? open : candidates).toSorted((a, b) => b.attendedAt - a.attendedAt);
  return pointers.pinned ?? pointers.inEditor ?? pointers.inTerminal ?? latest;
}
