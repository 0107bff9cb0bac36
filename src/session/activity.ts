import { carriedSummary, isMissentCompact } from '../document/own-text';
import { SegmentCounts } from '../health/segment';
import type { Sizes } from '../health/thresholds';
import type { Context } from '../state/tallies';
import { excerpt } from '../text/excerpt';
import type { Earlier } from '../transcript/earlier';
import type { EventOf, Fold, Place, Position, TranscriptEvent } from '../transcript/events';
import { contextAfter, contextAtStart, noteContext } from './context';

const TITLE_CHARS = 80;

/** What is known of the segment that a session is in. */
export interface Segment extends Context {
  opening: EventOf<'compaction'> | undefined;
  place?: Place;
  counts: SegmentCounts;
  skippedLines: number;
  hasClaudeSummary: boolean;
  /** Our summary is in this context: a hook put it there, or it came as the argument of `/compact`. */
  holdsState: boolean;
  /** The offset of the last thing said or done. */
  reach: number;
  lastPrompt?: Position;
  /** When the last thing was said or done, the compaction that opened the segment included. */
  lastTime?: string;
  /** When the last reply came, and the lifetime of the last write to the prompt cache. */
  cache?: { usedAt: string | undefined; lifetimeMs: number | undefined };
  /** Set while no turn is running. */
  turnEnd?: Position;
  /** The last `/compact` that went out as a plain prompt. */
  missentCompact?: Position;
}

/** Folds a transcript into its current segment. */
export class Activity implements Fold {
  segment: Segment;
  private namedTitle: Earlier['title'];

  constructor(
    earlier: Earlier,
    private readonly sizes: Sizes,
  ) {
    this.namedTitle = earlier.title;
    this.segment = this.newSegment(contextAtStart(earlier.lastUsage), undefined);
  }

  get title(): string | undefined {
    return this.namedTitle && excerpt(this.namedTitle.text, TITLE_CHARS);
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction') this.segment = this.newSegment(contextAfter(event, this.segment), event);
    if (event.kind === 'title' && (event.isCustom || !this.namedTitle?.isCustom)) this.namedTitle = event;
    this.segment.counts.see(event);
    noteContext(this.segment, event);
    noteFacts(this.segment, event);
    noteTurn(this.segment, event);
  }

  private newSegment(context: Context, opening: Segment['opening']): Segment {
    return {
      ...context,
      opening,
      counts: new SegmentCounts(this.sizes),
      skippedLines: 0,
      hasClaudeSummary: false,
      holdsState: false,
      reach: opening?.at.offset ?? 0,
      lastTime: opening?.at.timestamp,
    };
  }
}

function noteFacts(segment: Segment, event: TranscriptEvent): void {
  if (event.kind === 'skippedLine') segment.skippedLines++;
  else if (event.kind === 'place') segment.place = event;
  else if (event.kind === 'usage')
    segment.cache = { usedAt: event.at.timestamp, lifetimeMs: event.cacheMs ?? segment.cache?.lifetimeMs };
  else if (event.kind === 'claudeSummary') segment.hasClaudeSummary = true;
  else if (event.kind === 'hookContext' || event.kind === 'localCommand')
    segment.holdsState ||= carriedSummary(event) !== undefined;
}

function noteTurn(segment: Segment, event: TranscriptEvent): void {
  if (event.kind === 'turnEnd' || event.kind === 'interruption') segment.turnEnd ??= event.at;
  if (event.kind !== 'prompt' && event.kind !== 'reply' && event.kind !== 'toolCall' && event.kind !== 'toolResult')
    return;
  segment.turnEnd = undefined;
  segment.reach = event.at.offset;
  segment.lastTime = event.at.timestamp ?? segment.lastTime;
  if (event.kind !== 'prompt') return;
  segment.lastPrompt = event.at;
  if (isMissentCompact(event)) segment.missentCompact = event.at;
}
