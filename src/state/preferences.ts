import * as z from 'zod/mini';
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
const positive = z.number().check(z.positive());
const optionalPositive = lenient(positive);
const limit = z.catch(z.object({ yellow: optionalPositive, red: optionalPositive }), {});

const ofKnownMetrics = (limits: Record<string, Partial<Limits>>): ThresholdChoices['limits'] =>
  Object.fromEntries(Object.entries(limits).filter(([name]) => METRIC_IDS.some((id) => id === name)));
const knownChecks = (names: unknown[]): ThresholdChoices['switchedOff'] =>
  [...METRIC_IDS, ...SIGNAL_IDS].filter((id) => names.includes(id));

/** A value that is missing, unknown or of the wrong kind reads as its default, and costs no other. */
const preferences = z.object({
  preset: z.catch(z.enum(PRESET_NAMES), 'strict'),
  limits: z.catch(z.pipe(z.record(z.string(), limit), z.transform(ofKnownMetrics)), {}),
  switchedOff: z.catch(z.pipe(z.array(z.unknown()), z.transform(knownChecks)), []),
  largeReadLines: z.catch(positive, DEFAULT_SIZES.largeReadLines),
  longOutputLines: z.catch(positive, DEFAULT_SIZES.longOutputLines),
  contextWindow: optionalPositive,
  language: lenient(z.enum(LANGUAGES)),
  notices: z.catch(z.boolean(), true),
  summaryBudget: optionalPositive,
  guardPercent: lenient(z.union([z.number(), z.literal('off')])),
  guardWindow: lenient(z.number()),
  refineBeforeCompaction: z.catch(z.boolean(), false),
  refineModel: z.catch(z.string().check(z.minLength(1)), 'haiku'),
  allowRecall: z.catch(z.boolean(), true),
  claudePath: lenient(z.string().check(z.minLength(1))),
});

/** The editor's settings, mirrored so that the command line and the hooks never disagree with it. */
export type Preferences = z.infer<typeof preferences>;

export function preferencesFrom(values: object): Preferences {
  return z.parse(preferences, values);
}

export async function readPreferences(state: SharedState): Promise<Preferences> {
  return (await state.read(KEY, preferences).catch(() => undefined)) ?? preferencesFrom({});
}

export async function mirrorPreferences(state: SharedState, current: Preferences): Promise<void> {
  if (JSON.stringify(await readPreferences(state)) !== JSON.stringify(current)) await state.write(KEY, current);
}
