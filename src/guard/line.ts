import { AUTO_WINDOW, LARGE_CONTEXT, SMALL_CONTEXT } from '../claude/models';
import { compactionSettings, type CompactionSettings, type SettingsLayer } from '../claude/settings';
import { compactionLine, SMALLEST_WINDOW } from '../claude/window';
import { shortTokens } from '../health/wording';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { holdsGuard } from './presence';

export const DEFAULT_PERCENT = 65;
export const DEFAULT_WINDOW = AUTO_WINDOW;

// The percentage alone delays compaction on some models and is ignored on others, so both are always set.
export const PERCENT_VARIABLE = 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE';
export const WINDOW_VARIABLE = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW';

/** The settings that draw the line: the size of context at which Claude Code compacts by itself. */
type Line = Pick<CompactionSettings, 'percent' | 'window'>;

/** About where a model with this much context compacts. */
export function tokensAt({ percent, window }: Line, context = LARGE_CONTEXT): number {
  const chosen = window ?? (percent === undefined ? AUTO_WINDOW : context);
  return compactionLine(Math.min(Math.max(chosen, SMALLEST_WINDOW), context), percent);
}

/** Whether a line comes after another on any model. */
export function isLater(line: Line, other: Line): boolean {
  return [LARGE_CONTEXT, SMALL_CONTEXT].some((context) => tokensAt(line, context) > tokensAt(other, context));
}

/** What the settings files would say if no guard's variables lay over them. */
export function lineBeneathGuards(layers: SettingsLayer[]): Line {
  const isOurs = (name: string): boolean => name === PERCENT_VARIABLE || name === WINDOW_VARIABLE;
  const bare = layers.map((layer) => {
    const env = Object.entries(layer.settings.env ?? {}).filter(([name]) => !(isOurs(name) && holdsGuard(layer)));
    return { ...layer, settings: { ...layer.settings, env: Object.fromEntries(env) } };
  });
  return compactionSettings(bare, {});
}

/** The variables that set the wanted line, or an earlier one wherever the user's own settings compact sooner. */
export function chooseLine(
  wanted: { percent: number; window: number },
  own: Line,
): { env: Record<string, string>; notes: string[] } {
  if (!(wanted.percent >= 1 && wanted.percent <= 100))
    throw new Problem(t('The percentage must be from 1 to 100, not {0}.', wanted.percent));
  if (!(wanted.window >= SMALLEST_WINDOW && wanted.window <= LARGE_CONTEXT))
    throw new Problem(t('The window must be from 100,000 to 1,000,000 tokens, not {0}.', wanted.window));

  const percent = Math.min(wanted.percent, own.percent ?? Infinity);
  const preferred = wanted.window === DEFAULT_WINDOW ? (own.window ?? DEFAULT_WINDOW) : wanted.window;
  const wouldDelay = isLater({ percent, window: preferred }, own);
  const window = wouldDelay ? (own.window ?? DEFAULT_WINDOW) : preferred;
  const notes = [
    percent < wanted.percent && t('Your earlier override of {0}% is lower, so it stays.', percent),
    wouldDelay &&
      t(
        'A window of {0} would make compaction come later, so {1} is used.',
        shortTokens(preferred),
        shortTokens(window),
      ),
    !wouldDelay && window !== wanted.window && t('Your own window of {0} tokens stays.', shortTokens(window)),
  ];
  return {
    env: { [PERCENT_VARIABLE]: String(percent), [WINDOW_VARIABLE]: String(window) },
    notes: notes.filter((note) => note !== false),
  };
}

export function describeLine(settings: CompactionSettings): string {
  if (!settings.isAutomatic)
    return t('Automatic compaction is switched off in Claude Code, so the guard acts only on /compact.');
  return t(
    'Claude Code compacts at an estimated {0} tokens on a model with a 1M context, and at {1} on one with 200k.',
    shortTokens(tokensAt(settings)),
    shortTokens(tokensAt(settings, SMALL_CONTEXT)),
  );
}
