import {
  compactionSettings,
  PERCENT_VARIABLE,
  soonestSettings,
  WINDOW_VARIABLE,
  type CompactionSettings,
} from '../claude/compaction-settings';
import { AUTO_WINDOW, LARGE_CONTEXT, SMALL_CONTEXT, SMALLEST_WINDOW } from '../claude/models';
import type { SettingsLayer } from '../claude/settings';
import { compactionLine } from '../claude/window';
import { shortTokens } from '../health/wording';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { holdsGuard } from './presence';

export const DEFAULT_PERCENT = 65;
export const DEFAULT_WINDOW = AUTO_WINDOW;
/** A session has about this many tokens right after a compaction, so an earlier point sets off the next at once. */
const LOWEST_POINT = 30_000;

/** The settings that decide the size of context at which Claude Code compacts by itself. */
export type CompactionPoint = Pick<CompactionSettings, 'percent' | 'window'> & { maxOutput?: number | undefined };

/** About where a model with this much context compacts. */
export function tokensAt({ percent, window, maxOutput }: CompactionPoint, context = LARGE_CONTEXT): number {
  const chosen = window ?? (percent === undefined ? AUTO_WINDOW : context);
  return compactionLine(Math.min(Math.max(chosen, SMALLEST_WINDOW), context), percent, maxOutput);
}

/** Whether a point comes after another on any model. */
export function isLater(point: CompactionPoint, other: CompactionPoint): boolean {
  return [LARGE_CONTEXT, SMALL_CONTEXT].some((context) => tokensAt(point, context) > tokensAt(other, context));
}

/** A point that comes no later than either of two. */
export function soonerOf(point: CompactionPoint, other: CompactionPoint): CompactionPoint {
  const least = (one: number | undefined, another: number | undefined, unset: number): number | undefined =>
    one === another ? one : Math.min(one ?? unset, another ?? unset);
  return {
    ...point,
    percent: least(point.percent, other.percent, 100),
    window: least(point.window, other.window, AUTO_WINDOW),
  };
}

export function isTooSoon(point: CompactionPoint, context = LARGE_CONTEXT): boolean {
  return tokensAt(point, context) < LOWEST_POINT;
}

export function tooSoonMessage(point: CompactionPoint): string {
  return t(
    '{0}% is too low: on a model with a 200k context Claude Code would compact at {1} tokens, again and again. Choose a higher percentage.',
    point.percent ?? '',
    shortTokens(tokensAt(point, SMALL_CONTEXT)),
  );
}

/** What the settings files would say if no guard's variables lay over them. */
export function pointBeneathGuards(layers: SettingsLayer[]): CompactionPoint {
  const isOurs = (name: string): boolean => name === PERCENT_VARIABLE || name === WINDOW_VARIABLE;
  const bare = layers.map((layer) => {
    const env = Object.entries(layer.settings.env ?? {}).filter(([name]) => !(isOurs(name) && holdsGuard(layer)));
    return { ...layer, settings: { ...layer.settings, env: Object.fromEntries(env) } };
  });
  return soonestSettings(bare, {});
}

/** The variables that set the wanted point, or an earlier one wherever the user's own settings compact sooner. */
export function choosePoint(
  wanted: { percent: number; window: number },
  own: CompactionPoint,
): { env: Record<string, string>; notes: string[] } {
  if (!(wanted.percent >= 1 && wanted.percent <= 100))
    throw new Problem(t('The percentage must be from 1 to 100, not {0}.', wanted.percent));
  if (!(wanted.window >= SMALLEST_WINDOW && wanted.window <= LARGE_CONTEXT))
    throw new Problem(t('The window must be from 100,000 to 1,000,000 tokens, not {0}.', wanted.window));
  if (isTooSoon(wanted)) throw new Problem(tooSoonMessage(wanted));

  const percent = Math.min(wanted.percent, own.percent ?? Infinity);
  const preferred = wanted.window === DEFAULT_WINDOW ? (own.window ?? DEFAULT_WINDOW) : wanted.window;
  const wouldDelay = isLater({ ...own, percent, window: preferred }, own);
  const window = wouldDelay ? (own.window ?? DEFAULT_WINDOW) : preferred;
  const notes = [
    percent < wanted.percent && t('Your own setting of {0}% compacts sooner, so it stays.', percent),
    wouldDelay &&
      t(
        'A window of {0} would make compaction come later, so {1} is used.',
        shortTokens(preferred),
        shortTokens(window),
      ),
    !wouldDelay && window !== wanted.window && t('Your own window of {0} tokens stays.', shortTokens(window)),
  ];
  return {
    // The percentage alone delays compaction on some models and is ignored on others, so both are always set.
    env: { [PERCENT_VARIABLE]: String(percent), [WINDOW_VARIABLE]: String(window) },
    notes: notes.filter((note) => note !== false),
  };
}

/** Where Claude Code compacts with these settings: in a terminal, and in the chat panel if that differs. */
export function describePoint(layers: SettingsLayer[], { env, panelEnv = env }: Setup): string {
  const inTerminal = describeSettings(compactionSettings(layers, env));
  const inPanel = describeSettings(compactionSettings(layers, panelEnv));
  return inPanel === inTerminal ? inTerminal : `${inTerminal} ${t('In the chat panel: {0}', inPanel)}`;
}

function describeSettings(settings: CompactionSettings): string {
  if (!settings.isAutomatic)
    return t('Automatic compaction is switched off in Claude Code, so the guard acts only on /compact.');
  return t(
    'Claude Code compacts at an estimated {0} tokens on a model with a 1M context, and at {1} on one with 200k.',
    shortTokens(tokensAt(settings)),
    shortTokens(tokensAt(settings, SMALL_CONTEXT)),
  );
}
