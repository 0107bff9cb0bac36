import * as z from 'zod/mini';
import { DEFAULT_SIZES, METRIC_IDS, PRESET_NAMES, SIGNAL_IDS } from '../health/thresholds';
import { LANGUAGES } from '../l10n/t';
import type { SharedState } from './shared-state';

const KEY = ['preferences'];
const positive = z.number().check(z.positive());
const optionalPositive = z.catch(z.optional(positive), undefined);

/** A value that is missing or of the wrong kind reads as its default. */
const preferences = z.object({
  preset: z.catch(z.enum(PRESET_NAMES), 'strict'),
  limits: z.catch(
    z.partialRecord(z.enum(METRIC_IDS), z.object({ yellow: optionalPositive, red: optionalPositive })),
    {},
  ),
  switchedOff: z.catch(z.array(z.enum([...METRIC_IDS, ...SIGNAL_IDS])), []),
  largeReadLines: z.catch(positive, DEFAULT_SIZES.largeReadLines),
  longOutputLines: z.catch(positive, DEFAULT_SIZES.longOutputLines),
  contextWindow: optionalPositive,
  language: z.catch(z.optional(z.enum(LANGUAGES)), undefined),
  notices: z.catch(z.boolean(), true),
  summaryBudget: optionalPositive,
  refineBeforeCompaction: z.catch(z.boolean(), false),
  claudePath: z.catch(z.optional(z.string().check(z.minLength(1))), undefined),
});

/** The editor's settings, mirrored so that the command line and the hooks never disagree with it. */
export type Preferences = z.infer<typeof preferences>;

export function preferencesFrom(values: object): Preferences {
  return preferences.parse(values);
}

export async function readPreferences(state: SharedState): Promise<Preferences> {
  return (await state.read(KEY, preferences).catch(() => undefined)) ?? preferencesFrom({});
}

export async function mirrorPreferences(state: SharedState, current: Preferences): Promise<void> {
  if (JSON.stringify(await readPreferences(state)) !== JSON.stringify(current)) await state.write(KEY, current);
}
