import * as v from 'valibot';
import {
  DEFAULT_SIZES,
  METRIC_IDS,
  PRESET_NAMES,
  SIGNAL_IDS,
  type Limits,
  type ThresholdChoices,
} from '../health/thresholds';
import { LANGUAGES } from '../l10n/t';
import { lenient } from '../text/fields';
import type { SharedState } from './shared-state';

const KEY = ['preferences'];
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const optionalPositive = lenient(positive);
const limit = v.fallback(v.object({ yellow: optionalPositive, red: optionalPositive }), {});

const ofKnownMetrics = (limits: Record<string, Partial<Limits>>): ThresholdChoices['limits'] =>
  Object.fromEntries(Object.entries(limits).filter(([name]) => METRIC_IDS.some((id) => id === name)));
const knownChecks = (names: unknown[]): ThresholdChoices['switchedOff'] =>
  [...METRIC_IDS, ...SIGNAL_IDS].filter((id) => names.includes(id));

/** A value that is missing, unknown or of the wrong kind reads as its default, and costs no other. */
const preferences = v.object({
  preset: v.fallback(v.picklist(PRESET_NAMES), 'strict'),
  limits: v.fallback(v.pipe(v.record(v.string(), limit), v.transform(ofKnownMetrics)), {}),
  switchedOff: v.fallback(v.pipe(v.array(v.unknown()), v.transform(knownChecks)), []),
  largeReadLines: v.fallback(positive, DEFAULT_SIZES.largeReadLines),
  longOutputLines: v.fallback(positive, DEFAULT_SIZES.longOutputLines),
  contextWindow: optionalPositive,
  language: lenient(v.picklist(LANGUAGES)),
  notices: v.fallback(v.boolean(), true),
  summaryBudget: optionalPositive,
  guardPercent: lenient(v.union([v.number(), v.literal('off')])),
  guardWindow: lenient(v.number()),
  refineBeforeCompaction: v.fallback(v.boolean(), false),
  claudePath: lenient(v.pipe(v.string(), v.nonEmpty())),
});

/** The editor's settings, mirrored so that the command line and the hooks never disagree with it. */
export type Preferences = v.InferOutput<typeof preferences>;

export function preferencesFrom(values: object): Preferences {
  return v.parse(preferences, values);
}

export async function readPreferences(state: SharedState): Promise<Preferences> {
  return (await state.read(KEY, preferences).catch(() => undefined)) ?? preferencesFrom({});
}

export async function mirrorPreferences(state: SharedState, current: Preferences): Promise<void> {
  if (JSON.stringify(await readPreferences(state)) !== JSON.stringify(current)) await state.write(KEY, current);
}
