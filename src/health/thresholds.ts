import type { Level } from './level';

export const COUNT_IDS = ['toolCalls', 'exchanges', 'rereads', 'topics', 'longOutputs'] as const;
export const METRIC_IDS = [...COUNT_IDS, 'context'] as const;
export const SIGNAL_IDS = ['largeRead', 'topicChange', 'forgetting'] as const;
export const PRESET_NAMES = ['strict', 'relaxed'] as const;

export type CountId = (typeof COUNT_IDS)[number];
export type MetricId = (typeof METRIC_IDS)[number];
export type SignalId = (typeof SIGNAL_IDS)[number];
export type PresetName = (typeof PRESET_NAMES)[number];

/** The values from which a metric is yellow and red. For `context` they are percentages. */
export interface Limits {
  yellow: number;
  red: number;
}

/** How many lines make a file large and an output long: one more than these. */
export interface Sizes {
  largeReadLines: number;
  longOutputLines: number;
}

/** A check that is switched off is `null`. */
export interface Thresholds {
  metrics: Record<MetricId, Limits | null>;
  signals: Record<SignalId, Level | null>;
}

export interface ThresholdChoices {
  preset: PresetName;
  limits: Partial<Record<MetricId, Partial<Limits>>>;
  switchedOff: (MetricId | SignalId)[];
}

export const DEFAULT_SIZES: Sizes = { largeReadLines: 500, longOutputLines: 100 };

const from = (yellow: number, red: number): Limits => ({ yellow, red });

const PRESETS: Record<PresetName, Thresholds & { metrics: Record<MetricId, Limits> }> = {
  strict: {
    metrics: {
      toolCalls: from(16, 31),
      exchanges: from(11, 16),
      rereads: from(1, 2),
      topics: from(2, 3),
      longOutputs: from(1, 3),
      context: from(50, 65),
    },
    signals: { largeRead: 'yellow', topicChange: 'red', forgetting: 'red' },
  },
  relaxed: {
    metrics: {
      toolCalls: from(61, 101),
      exchanges: from(16, 26),
      rereads: from(4, 8),
      topics: from(3, 5),
      longOutputs: from(4, 8),
      context: from(50, 65),
    },
    signals: { largeRead: null, topicChange: 'yellow', forgetting: 'red' },
  },
};

export function thresholdsOf({ preset, limits, switchedOff }: ThresholdChoices): Thresholds {
  const base = PRESETS[preset];
  const thresholds: Thresholds = { metrics: { ...base.metrics }, signals: { ...base.signals } };
  for (const id of METRIC_IDS) {
    const { yellow = base.metrics[id].yellow, red = base.metrics[id].red } = limits[id] ?? {};
    thresholds.metrics[id] = switchedOff.includes(id) ? null : { yellow: Math.min(yellow, red), red };
  }
  for (const id of SIGNAL_IDS) if (switchedOff.includes(id)) thresholds.signals[id] = null;
  return thresholds;
}

export function levelOf(value: number | null, limits: Limits | null): Level {
  if (value === null || limits === null) return 'green';
  return value >= limits.red ? 'red' : value >= limits.yellow ? 'yellow' : 'green';
}
