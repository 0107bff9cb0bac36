import { isCarrier } from '../document/own-text';
import { assess, type Health } from '../health/assess';
import { quote } from '../health/check';
import { SegmentCounts } from '../health/segment';
import type { Sizes, Thresholds } from '../health/thresholds';
import { findTips, type Tip } from '../health/tips';
import type { EventOf, Fold, TranscriptEvent } from '../transcript/events';
import { Requests } from './requests';

const JUDGED_AFTER = new Set<TranscriptEvent['kind']>(['usage', 'toolCall', 'turnEnd']);

/** What is kept of a segment, also once it has ended. */
export interface SegmentRecord {
  opening: EventOf<'compaction'> | undefined;
  requests: Requests;
  /** By index in `points`, where the counts and signals changed level. The context is judged once its window is known. */
  changes: Map<number, Health>;
  tips: Tip[];
}

/** Folds a whole transcript into a point per request and a record per segment. */
export class Timeline implements Fold {
  firstPrompt: string | undefined;
  prompts = 0;
  compactions = 0;
  private readonly ended: SegmentRecord[] = [];
  private current = newRecord(undefined);
  private counts: SegmentCounts;
  private level: Health['level'] = 'green';

  constructor(
    private readonly sizes: Sizes,
    private readonly thresholds: Thresholds,
  ) {
    this.counts = new SegmentCounts(sizes);
  }

  /** Oldest first. Only the last can have no request. */
  segments(): SegmentRecord[] {
    return [...this.ended, this.currentWithTips()];
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction') this.begin(event);
    if (event.kind === 'prompt') this.notePrompt(event);
    this.counts.see(event);
    this.current.requests.see(event);
    if (JUDGED_AFTER.has(event.kind)) this.judge();
  }

  private notePrompt(prompt: EventOf<'prompt'>): void {
    this.prompts++;
    if (prompt.text !== '' && !isCarrier(prompt)) this.firstPrompt ??= quote(prompt.text);
  }

  private begin(opening: EventOf<'compaction'>): void {
    const { requests } = this.current;
    this.compactions++;
    requests.fillers.dropUnlisted();
    if (requests.points.length > 0) this.ended.push(this.currentWithTips());
    this.current = newRecord(opening);
    this.counts = new SegmentCounts(this.sizes);
    this.level = 'green';
  }

  private judge(): void {
    const health = assess(this.counts, this.thresholds, null);
    if (health.level === this.level) return;
    this.level = health.level;
    this.current.changes.set(Math.max(0, this.current.requests.points.length - 1), withoutEvidence(health));
  }

  private currentWithTips(): SegmentRecord {
    return { ...this.current, tips: findTips(this.counts) };
  }
}

function newRecord(opening: SegmentRecord['opening']): SegmentRecord {
  return { opening, requests: new Requests(), changes: new Map(), tips: [] };
}

function withoutEvidence(health: Health): Health {
  return {
    ...health,
    counts: health.counts.map((count) => ({ ...count, evidence: [] })),
    signals: health.signals.map((signal) => ({ ...signal, evidence: [] })),
  };
}
