import { TurnBuilder, type Turn } from '../../dialogue/turns';
import { abandonedTurns, type Link } from '../../transcript/branches';
import type { EventOf, TranscriptEvent } from '../../transcript/events';

/** The turns between two compactions, without those that were rewound. */
export interface SegmentTurns {
  id: string;
  turns: Turn[];
}

export interface EndedSegment extends SegmentTurns {
  compaction: EventOf<'compaction'>;
  claudeSummary: EventOf<'claudeSummary'> | undefined;
}

/** Cuts a transcript's turns into segments, and lets go of each one that has ended. */
export class Segments {
  private readonly builder = new TurnBuilder();
  private ended: EndedSegment[] = [];
  private openId = 'start';
  /** A compaction whose summary has not been written yet. */
  private compaction: EventOf<'compaction'> | undefined;
  private readonly leftOut = new Set<number>();
  private endedBefore = 0;

  /** `foreseen` are the links of an earlier reading, in which a rewind reached into a segment that had ended. */
  constructor(private readonly foreseen: Link[] = []) {}

  get links(): Link[] {
    const { all } = this.builder.links;
    return all.length > this.foreseen.length ? all : this.foreseen;
  }

  get open(): SegmentTurns {
    const abandoned = abandonedTurns(this.links);
    return { id: this.openId, turns: this.builder.open.filter(({ line }) => !abandoned.has(line)) };
  }

  /** Later records have changed which turns of the ended segments count, so the transcript must be read again. */
  get isOutdated(): boolean {
    const abandoned = [...abandonedTurns(this.links)].filter((line) => line <= this.endedBefore);
    return abandoned.length !== this.leftOut.size || abandoned.some((line) => !this.leftOut.has(line));
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'claudeSummary') this.end(event);
    else if (event.kind === 'compaction' || event.kind === 'prompt') this.end(undefined);
    this.builder.see(event);
    if (event.kind === 'compaction') this.compaction = event;
  }

  takeEnded(): EndedSegment[] {
    return this.ended.splice(0);
  }

  private end(claudeSummary: EndedSegment['claudeSummary']): void {
    const { compaction } = this;
    this.compaction = undefined;
    const abandoned = compaction && abandonedTurns(this.links);
    if (!compaction || !abandoned || abandoned.has(compaction.at.line)) return;
    const turns = this.builder.take(compaction.at.line);
    for (const { line } of turns) if (abandoned.has(line)) this.leftOut.add(line);
    this.ended.push({
      id: this.openId,
      turns: turns.filter(({ line }) => !abandoned.has(line)),
      compaction,
      claudeSummary,
    });
    [this.openId, this.endedBefore] = [segmentIdAfter(compaction), compaction.at.line];
  }
}

export function segmentIdAfter({ id, at }: EventOf<'compaction'>): string {
  return id ?? String(at.offset);
}

/** The offset of the last thing said or done in a segment. */
export function reachOf({ turns }: SegmentTurns): number {
  const steps = turns.flatMap((turn) => turn.steps);
  return steps.findLast(({ kind }) => kind === 'message' || kind === 'reply' || kind === 'toolResult')?.at.offset ?? 0;
}
