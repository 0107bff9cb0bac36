import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { soonestSettings } from '../claude/compaction-settings';
import { layerWith, readSettingsLayers, type SettingsLayer } from '../claude/settings';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { environmentsOf, type Setup } from '../session/setup';
import type { GuardedFile } from '../state/guarded-files';
import { choose, earlierChoices, type Flags } from './choices';
import { exposureOf, ignoring } from './git-ignore';
import { readGuardedSettings, settingsPathOf, type GuardedSettings, type Scope } from './guarded-settings';
import { hookEntries, hookShell } from './hook-entries';
import type { Installation } from './installations';
import {
  choosePoint,
  describePoint,
  isLater,
  pointBeneathGuards,
  soonerOf,
  type CompactionPoint,
} from './compaction-point';
import { hookBlockersIn, pointFaultsIn } from './obstacles';
import type { GuardPlan } from './plan';
import { recallRule } from './recall-rule';
import { withGuard } from './settings-edit';

interface GuardOptions extends Flags {
  scope: Scope;
  project: string;
  installation: Installation;
}

/** What turning the guard on would change. Nothing is written. */
export async function planGuardOn(setup: Setup, options: GuardOptions): Promise<GuardPlan> {
  const { scope, project, installation } = options;
  const path = await settingsPathOf(setup, scope, project);
  const found = await readGuardedSettings(setup, path);
  const { record, formerPath, text, unguarded } = found;

  const layers = await readSettingsLayers(setup.configFolder, project);
  // A file that Claude Code skips today will count again once it is mended.
  const layersWith = (content: string | undefined): SettingsLayer[] =>
    layers.map((layer) => ({ ...(layer.scope === scope ? layerWith(layer, content) : layer), skipped: undefined }));
  // A process that Claude Code started has inherited our own variables.
  const environments = environmentsOf(setup).map((env) =>
    Object.fromEntries(Object.entries(env).filter(([name, value]) => !record.env[name]?.includes(value ?? ''))),
  );

  const before = layersWith(unguarded);
  const own = environments.map((env) => ownPoint(before, scope, env)).reduce(soonerOf);
  const { percent, window, choices, notes: kept } = choose(options, setup.preferences, earlierChoices(found, own));
  const point = percent === 'off' ? { env: {}, notes: [] } : choosePoint({ percent, window }, own);
  const hooks = hookEntries(setup, await hookShell(setup));
  const guarded = withGuard(text, record, { hooks, env: point.env, rule: await recallRule(setup) });
  const after = layersWith(guarded);
  for (const env of environments) refuseIfLater(soonestSettings(before, env), soonestSettings(after, env));

  const ignore = scope === 'project' && text === undefined ? await ignoring(project, path) : undefined;
  const file = {
    path,
    original: unguarded,
    env: valuesOfOurs(found, point.env),
    choices,
    ignoreLines: ignore?.lines ?? record.ignoreLines,
    madeFolder: record.madeFolder ?? (scope === 'project' && !existsSync(dirname(path))),
  };
  const effect =
    percent === 'off' ? t('The guard does not change when Claude Code compacts.') : describePoint(after, setup);
  const notes = [
    ...kept,
    ...point.notes,
    ...new Set(environments.flatMap((env) => hookBlockersIn(after, env))),
    ...pointFaultsIn(after),
    ...(ignore ? [] : await exposureOf(path)),
  ];
  const changes = guarded === text ? [] : [{ path, before: text, after: guarded }, ...(ignore ? [ignore.change] : [])];
  return { changes, effect, notes, turnsOn: { file, formerPath, installation } };
}

/** Where the user has Claude Code compact without this guard. One for all projects goes by the user's file alone. */
function ownPoint(layers: SettingsLayer[], scope: Scope, env: NodeJS.ProcessEnv): CompactionPoint {
  const relevant = layers.filter((layer) => scope === 'project' || layer.scope === 'user');
  const inEffect = soonestSettings(relevant, env);
  // A guard for the user may be hiding this project's own window.
  const { window } = pointBeneathGuards(relevant);
  return window !== undefined && window < (inEffect.window ?? 0) ? { ...inEffect, window } : inEffect;
}

/** Our variable outranks `autoCompactWindow` in every file, so one for the user can undo a project's own window. */
function refuseIfLater(before: CompactionPoint, after: CompactionPoint): void {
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
