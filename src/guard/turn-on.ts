import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  compactionSettings,
  readSettingsLayers,
  settingsIn,
  type CompactionSettings,
  type SettingsLayer,
} from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { gitOutput } from '../files/output-of';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import type { GuardedFile } from '../state/guarded-files';
import { ignoring } from './git-ignore';
import { readGuardedSettings, settingsPathOf, type GuardedSettings, type Scope } from './guarded-settings';
import { areInstalled, hookEntries, hookShell } from './hook-entries';
import type { Installation } from './installations';
import { chooseLine, DEFAULT_PERCENT, DEFAULT_WINDOW, describeLine, isLater, lineBeneathGuards } from './line';
import { obstaclesIn } from './obstacles';
import type { GuardPlan } from './plan';
import { withGuard } from './settings-edit';

interface GuardOptions {
  scope: Scope;
  project: string;
  /** `off` installs the hooks alone. Both default to the user's settings. */
  percent?: number | 'off';
  window?: number;
  installation: Installation;
}

/** What turning the guard on would change. Nothing is written. */
export async function planGuardOn(setup: Setup, options: GuardOptions): Promise<GuardPlan> {
  const { scope, project, installation } = options;
  const percent = options.percent ?? setup.preferences.guardPercent ?? DEFAULT_PERCENT;
  const window = options.window ?? setup.preferences.guardWindow ?? DEFAULT_WINDOW;
  const path = await settingsPathOf(setup, scope, project);
  const found = await readGuardedSettings(setup, path);
  const { record, text, settings, unguarded } = found;

  const layers = await readSettingsLayers(setup.configFolder, project);
  const layersWith = (content: string | undefined): SettingsLayer[] =>
    layers.map((layer) => (layer.scope === scope ? { ...layer, settings: settingsIn(content) } : layer));
  // A process that Claude Code started has inherited our own variables.
  const env = Object.fromEntries(
    Object.entries(setup.env).filter(([name, value]) => !record.env[name]?.includes(value ?? '')),
  );

  const before = layersWith(unguarded);
  const line =
    percent === 'off' ? { env: {}, notes: [] } : chooseLine({ percent, window }, ownLine(before, scope, env));
  const entries = hookEntries(setup, await hookShell(setup));
  const guarded = withGuard(path, unguarded, entries, line.env);
  const after = layersWith(guarded);
  refuseIfLater(compactionSettings(before, env), compactionSettings(after, env));

  const ignore = scope === 'project' && text === undefined ? await ignoring(project, path) : undefined;
  const file = {
    path,
    original: unguarded,
    env: valuesOfOurs(found, line.env),
    ignoreLines: ignore?.lines ?? record.ignoreLines,
    madeFolder: record.madeFolder ?? (scope === 'project' && !existsSync(dirname(path))),
  };
  const isTracked = scope === 'project' && Boolean(await gitOutput(project, ['ls-files', '--', path]));
  const notes = [
    percent === 'off'
      ? t('When Claude Code compacts is left as it was.')
      : describeLine(compactionSettings(after, env)),
    ...line.notes,
    ...obstaclesIn(after),
    ...(isTracked ? [t('{0} is tracked by git and will hold paths of this machine. Do not commit them.', path)] : []),
  ];
  const isAlreadyOn =
    areInstalled(entries, settings.hooks) && isDeepStrictEqual(settings.env, parseSettings(path, guarded).env);
  const changes = isAlreadyOn ? [] : [{ path, before: text, after: guarded }, ...(ignore ? [ignore.change] : [])];
  return { changes, notes, turnsOn: { file, installation } };
}

/** Where the user has Claude Code compact without this guard. One for all projects goes by the user's file alone. */
function ownLine(layers: SettingsLayer[], scope: Scope, env: NodeJS.ProcessEnv): CompactionSettings {
  const relevant = layers.filter((layer) => scope === 'project' || layer.scope === 'user');
  const inEffect = compactionSettings(relevant, env);
  // A guard for the user may be hiding this project's own window.
  const { window } = lineBeneathGuards(relevant);
  return window !== undefined && window < (inEffect.window ?? 0) ? { ...inEffect, window } : inEffect;
}

/** Our variable outranks `autoCompactWindow` in every file, so one for the user can undo a project's own window. */
function refuseIfLater(before: CompactionSettings, after: CompactionSettings): void {
  if (isLater(after, before))
    throw new Problem(
      t(
        'This project has a smaller window of its own, so the guard would make it compact later. Turn the guard on for the project first.',
      ),
    );
}

/** The value that is in the file now stays on record, in case we are killed before the new one is written. */
function valuesOfOurs({ record, settings }: GuardedSettings, env: Record<string, string>): GuardedFile['env'] {
  const names = new Set([...Object.keys(env), ...Object.keys(record.env)]);
  const valuesOf = (name: string): string[] => {
    const present = record.env[name]?.find((value) => value === settings.env?.[name]);
    return [...new Set([env[name], present])].filter((value) => value !== undefined);
  };
  return Object.fromEntries([...names].map((name) => [name, valuesOf(name)]));
}
