import { opensTurn, type Happening, type TranscriptEvent } from './events';
import type { TranscriptRecord } from './records';
import { text } from './shapes';

/** Stands for any turn before the place where reading began. */
const EARLIER_TURN = -1;

/** Follows the records' links to their parents, to tell when a turn does not follow the one before it. */
export class Branches {
  /** For each record's id, the line at which its turn began. */
  private readonly turnOf = new Map<string, number>();
  private latestTurn = 0;
  private hasLinks = false;
  private sessionId: string | undefined;

  constructor(earlierIds: string[] = []) {
    for (const id of earlierIds) this.turnOf.set(id, EARLIER_TURN);
  }

  has(id: string): boolean {
    return this.turnOf.has(id);
  }

  /** The ids of the records of the turns that began before a line. */
  idsBefore(line: number): string[] {
    return [...this.turnOf].filter(([, turn]) => turn < line).map(([id]) => id);
  }

  /** Notes a record. If it opens a turn that does not follow the latest, gives the turn that it does follow. */
  add(record: TranscriptRecord, said: Happening | undefined, line: number): number | undefined {
    const before = this.latestTurn;
    const parent = this.parentTurn(record, said) ?? before;
    const isOpening = said !== undefined && opensTurn(said);
    if (isOpening) [this.latestTurn, this.sessionId] = [line, record.sessionId];
    if (record.uuid !== undefined) this.turnOf.set(record.uuid, isOpening ? line : parent);
    return isOpening && parent !== before ? parent : undefined;
  }

  private parentTurn({ fields, sessionId }: TranscriptRecord, said: Happening | undefined): number | undefined {
    // An automatic compaction comes in the middle of a turn, so it never follows a rewind.
    if (said?.kind === 'compaction')
      return said.trigger === 'manual' ? this.turnOf.get(text(fields.logicalParentUuid) ?? '') : undefined;
    const wentBackToStart = fields.parentUuid === null && said?.kind === 'prompt' && sessionId === this.sessionId;
    if (wentBackToStart && this.hasLinks) return 0;
    const turn = this.turnOf.get(text(fields.parentUuid) ?? '');
    this.hasLinks ||= turn !== undefined;
    return turn;
  }
}

/** A turn, by the line at which it began, and the turn that it follows. */
export type Link = [turn: number, parent: number];

/** Notes which turn each one follows. */
export class TurnLinks {
  readonly all: Link[] = [];
  private nextParent: number | undefined;

  see(event: TranscriptEvent): void {
    if (event.kind === 'branch') this.nextParent = event.from;
    if (!opensTurn(event)) return;
    this.all.push([event.at.line, this.nextParent ?? this.all.at(-1)?.[0] ?? 0]);
    this.nextParent = undefined;
  }
}

/**
 * The turns that a rewind left behind: a turn and all that followed from it, once a later turn has taken its place.
 * If it went on after that, the session was only open twice, and both branches count.
 */
export function abandonedTurns(links: Link[]): Set<number> {
  const lastDescendant = new Map<number, number>();
  const nextChild = new Map<number, number>();
  const abandoned = new Set<number>();
  for (const [turn, parent] of links.toReversed()) {
    const last = lastDescendant.get(turn) ?? turn;
    if (last < (nextChild.get(parent) ?? 0)) abandoned.add(turn);
    nextChild.set(parent, turn);
    lastDescendant.set(parent, Math.max(last, lastDescendant.get(parent) ?? 0));
  }
  for (const [turn, parent] of links) if (abandoned.has(parent)) abandoned.add(turn);
  return abandoned;
}
