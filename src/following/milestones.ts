import type { Segment } from '../session/activity';
import type { Position } from '../transcript/events';

/** Where each kind of milestone last stood in a segment, in the order in which they are told. */
const PLACES = {
  // Claude's summary may land seconds after the boundary, and there is nothing to tell without it.
  compaction: ({ opening, hasClaudeSummary }) => (hasClaudeSummary ? opening?.at : undefined),
  prompt: ({ lastPrompt }) => lastPrompt,
  missentCompact: ({ missentCompact }) => missentCompact,
  turnEnd: ({ turnEnd }) => turnEnd,
} satisfies Record<string, (segment: Segment) => Position | undefined>;

export type Milestone = keyof typeof PLACES;

/** These ask for the user's attention, which is pointless once the session has gone on this much longer. */
const URGENT: Milestone[] = ['compaction', 'missentCompact'];
const OVERTAKEN_AFTER_MS = 60_000;

/** Tells each thing that happens in a session once, and nothing that lay in the transcript before we looked. */
export class MilestoneTracker {
  private readonly told = new Map<Milestone, number>();

  constructor(private knownBytes: number) {}

  /** A file that shrank was replaced, and all that it holds now is history. */
  noteSize(size: number, before: number): void {
    if (size >= before) return;
    this.knownBytes = size;
    this.told.clear();
  }

  newIn(segment: Segment): Milestone[] {
    return (Object.keys(PLACES) as Milestone[]).filter((milestone) => {
      const place = PLACES[milestone](segment);
      const offset = place?.offset;
      if (offset === undefined || offset < this.knownBytes || offset === this.told.get(milestone)) return false;
      this.told.set(milestone, offset);
      return !(URGENT.includes(milestone) && isOvertaken(place, segment));
    });
  }
}

/** A fork, a copy or a rewritten file brings its whole history at once. */
function isOvertaken(place: Position | undefined, { lastPrompt, turnEnd }: Segment): boolean {
  const timeOf = (at: Position | undefined): number => Date.parse(at?.timestamp ?? '');
  return [lastPrompt, turnEnd].some((later) => timeOf(later) - timeOf(place) > OVERTAKEN_AFTER_MS);
}
