import { PERCENT_VARIABLE, WINDOW_VARIABLE } from '../claude/compaction-settings';
import { t } from '../l10n/t';
import type { Choices } from '../state/guarded-files';
import type { Preferences } from '../state/preferences';
import type { GuardedSettings } from './guarded-settings';
import { DEFAULT_PERCENT, DEFAULT_WINDOW, isTooSoon, type CompactionPoint } from './compaction-point';
import { holdsGuard } from './presence';

/** The command line's flags. `off` installs the hooks alone. */
export interface Flags {
  percent?: number | 'off';
  window?: number;
}

interface Chosen extends Required<Flags> {
  choices: Choices;
  notes: string[];
}

/** A flag holds for its file until another is given, the matching setting is changed, or the guard is turned off. */
export function choose(flags: Flags, preferences: Preferences, earlier: Choices): Chosen {
  const { guardPercent = DEFAULT_PERCENT, guardWindow = DEFAULT_WINDOW } = preferences;
  const choices = {
    percent: standing(flags.percent, guardPercent, earlier.percent),
    window: standing(flags.window, guardWindow, earlier.window),
  };
  const [percent, window] = [choices.percent?.value ?? guardPercent, choices.window?.value ?? guardWindow];
  const kept = (['percent', 'window'] as const)
    .filter((name) => flags[name] === undefined && choices[name])
    .map((name) => `--${name} ${{ percent, window }[name]}`);
  const notes = kept.length > 0 ? [t('Your earlier choice stays: {0}.', kept.join(' '))] : [];
  return { percent, window, choices, notes };
}

function standing<T>(
  flag: T | undefined,
  setting: T,
  earlier: { value: T; setting: T } | undefined,
): { value: T; setting: T } | undefined {
  const value = flag ?? (earlier?.setting === setting ? earlier.value : setting);
  return value === setting ? undefined : { value, setting };
}

/** Version 0.1.0 kept no choices, so they are read from what it wrote, where the user's `own` line does not explain it. */
export function earlierChoices({ record, settings }: GuardedSettings, own: CompactionPoint): Choices {
  if (record.choices) return record.choices;
  if (holdsGuard({ settings }) && settings.env?.[PERCENT_VARIABLE] === undefined)
    return { percent: { value: 'off', setting: DEFAULT_PERCENT } };
  const written = (name: string, usersOwn: number | undefined): number | undefined => {
    const value = Number(record.env[name]?.find((ours) => ours === settings.env?.[name]));
    return value > 0 && value !== usersOwn ? value : undefined;
  };
  const [percent, window] = [written(PERCENT_VARIABLE, own.percent), written(WINDOW_VARIABLE, own.window)];
  const isOff = record.time !== undefined && !record.env[PERCENT_VARIABLE]?.length;
  const value = isOff ? 'off' : isTooSoon({ percent, window }) ? undefined : percent;
  return {
    percent: value === undefined ? undefined : { value, setting: DEFAULT_PERCENT },
    window: window === undefined ? undefined : { value: window, setting: DEFAULT_WINDOW },
  };
}
