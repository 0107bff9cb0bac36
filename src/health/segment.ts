import { TopicTracker } from '../topics/tracker';
import type { Fold, TranscriptEvent } from '../transcript/events';
import type { Check, Evidence } from './check';
import { exchanges, forgetting, largeRead, longOutputs, toolCalls } from './event-checks';
import { Exploration } from './exploration';
import { GrowthMeter } from './growth';
import { Rereads } from './rereads';
import type { CountId, SignalId, Sizes } from './thresholds';

/** `oneByOne` and `exploration` are never judged; they feed tips. */
export type CheckId = CountId | SignalId | 'oneByOne' | 'exploration';
type TopicCheckId = 'topics' | 'topicChange';

const CHECKS: Record<Exclude<CheckId, TopicCheckId>, (sizes: Sizes) => Check> = {
  toolCalls,
  exchanges,
  rereads: () => new Rereads(),
  longOutputs,
  largeRead,
  forgetting,
  oneByOne: () => new Exploration(6, true),
  exploration: () => new Exploration(12, false),
};

/** What was counted in one segment: the part of a session between two compactions. */
export class SegmentCounts implements Fold {
  /** The size of the last request. Unknown until the segment's first reply. */
  contextTokens: number | null = null;
  private readonly meter = new GrowthMeter();
  private readonly topics = new TopicTracker();
  private readonly checks: Map<string, Check>;

  constructor(sizes: Sizes) {
    this.checks = new Map(Object.entries(CHECKS).map(([id, create]) => [id, create(sizes)]));
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'usage') this.contextTokens = event.contextTokens;
    const cost = this.meter.measure(event);
    this.topics.see(event);
    for (const check of this.checks.values()) check.see(event, cost);
  }

  evidence(id: CheckId): readonly Evidence[] {
    if (id === 'topics') return this.topics.topics;
    if (id === 'topicChange') return this.topics.changes;
    return this.checks.get(id)?.evidence ?? [];
  }
}
