import type { Evidence } from './check';
import { worst, type Level } from './level';
import type { SegmentCounts } from './segment';
import {
  COUNT_IDS,
  levelOf,
  SIGNAL_IDS,
  type CountId,
  type Limits,
  type SignalId,
  type Thresholds,
} from './thresholds';

export interface Count {
  id: CountId;
  value: number;
  level: Level;
  limits: Limits | null;
  evidence: readonly Evidence[];
}

export interface ContextUse {
  tokens: number | null;
  window: number | null;
  percent: number | null;
  level: Level;
  limits: Limits | null;
}

export interface Signal {
  id: SignalId;
  level: Level;
  evidence: readonly Evidence[];
}

export interface Health {
  level: Level;
  counts: Count[];
  context: ContextUse;
  /** Only those that were seen. */
  signals: Signal[];
}

export function assess(segment: SegmentCounts, thresholds: Thresholds, window: number | null): Health {
  const counts = COUNT_IDS.map((id): Count => {
    const evidence = segment.evidence(id);
    const limits = thresholds.metrics[id];
    // A session with no prompt yet, or only follow-ups, is still on one topic.
    const value = id === 'topics' ? Math.max(1, evidence.length) : evidence.length;
    return { id, value, level: levelOf(value, limits), limits, evidence };
  });
  const signals = SIGNAL_IDS.flatMap((id): Signal[] => {
    const evidence = segment.evidence(id);
    const level = thresholds.signals[id];
    return level !== null && evidence.length > 0 ? [{ id, level, evidence }] : [];
  });
  const context = assessContext(segment.contextTokens, window, thresholds.metrics.context);
  return { level: worst([...counts, ...signals, context].map(({ level }) => level)), counts, context, signals };
}

/** The health by tool calls and context alone, with no evidence. */
export function assessCalls(
  calls: number,
  tokens: number | null,
  { metrics }: Thresholds,
  window: number | null,
): Health {
  const limits = metrics.toolCalls;
  const count: Count = { id: 'toolCalls', value: calls, level: levelOf(calls, limits), limits, evidence: [] };
  const context = assessContext(tokens, window, metrics.context);
  return { level: worst([count.level, context.level]), counts: [count], context, signals: [] };
}

export function assessContext(tokens: number | null, window: number | null, limits: Limits | null): ContextUse {
  if (tokens === null || window === null) return { tokens, window, percent: null, level: 'green', limits };
  const exact = (tokens * 100) / window;
  const level = levelOf(exact, limits);
  // 64.7% must not read "65%" beside a light that turns red at 65.
  const percent = levelOf(Math.round(exact), limits) === level ? Math.round(exact) : Math.floor(exact);
  return { tokens, window, percent, level, limits };
}
