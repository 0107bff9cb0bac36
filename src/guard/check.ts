import { execFile } from 'node:child_process';
import { readSettingsLayers, type SettingsLayer } from '../claude/settings';
import { NEUTRAL_FOLDER } from '../files/output-of';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { environmentsOf, type Setup } from '../session/setup';
import { readGuardedFile } from '../state/guarded-files';
import { lastHookFailure, stillCounts } from '../state/hook-log';
import { realFolder } from '../state/path-key';
import { SharedState } from '../state/shared-state';
import { excerpt } from '../text/excerpt';
import { comparablePath, isSamePath } from '../text/paths';
import { acceptanceOf } from './acceptance';
import { variablesLeftIn } from './guarded-settings';
import { areInstalled, hookEntries, hookShell } from './hook-entries';
import { PROBE_EVENT, TIMEOUT_SECONDS } from './hook-limits';
import { hasLauncher, launcherFolder } from './launcher';
import { hookCommand } from './launcher-scripts';
import { hookBlockersIn, pointFaultsIn } from './obstacles';
import { configFolderOfHooks, holdsGuard } from './presence';

export interface GuardCheck {
  /** Something of the guard is set for the project, working or not. */
  isOn: boolean;
  /** Claude Code runs its hooks. Nothing may be promised of the guard without this. */
  works: boolean;
  /** What is wrong, one sentence each. What stops the hooks comes first. */
  faults: string[];
  /** The files that hold the hooks, and those of them that Claude Code could not be asked about. */
  files: SettingsLayer[];
  unconfirmed: string[];
}

/**
 * Whether the guard works for a project. Every message that says so asks here. `isQuick` is for what is redrawn all
 * day: the launcher is then looked for, and not run.
 */
export async function checkGuard(
  setup: Setup,
  project: string | undefined,
  { isQuick = false } = {},
): Promise<GuardCheck> {
  const layers = await readSettingsLayers(setup.configFolder, project && (await realFolder(project)));
  // In the home folder, the user's file is also the project's shared one.
  const distinct = [...new Map(layers.map((layer) => [comparablePath(layer.path), layer])).values()];
  const files = distinct.filter(holdsGuard);
  const remains = await Promise.all(
    distinct.filter((layer) => !holdsGuard(layer)).map((layer) => remainsIn(setup, layer)),
  );
  if (files.length === 0)
    return { isOn: remains.flat().length > 0, works: false, faults: remains.flat(), files, unconfirmed: [] };

  const [checked, failure] = await Promise.all([
    Promise.all(files.map((layer) => checkFile(setup, layer, isQuick))),
    lastHookFailure(setup.state),
  ]);
  const blockers = environmentsOf(setup).flatMap((env) => hookBlockersIn(layers, env));
  const hasFailed = failure && (await stillCounts(setup.state, failure).catch(() => true));
  const faults = [
    ...blockers,
    ...checked.flatMap(({ stops }) => stops),
    ...checked.flatMap(({ flaws }) => flaws),
    ...remains.flat(),
    ...pointFaultsIn(layers),
    ...(hasFailed ? [t('A hook failed: {0}', failure.cause)] : []),
  ];
  return {
    isOn: true,
    works: blockers.length === 0 && checked.some(({ stops }) => stops.length === 0),
    faults: [...new Set(faults)],
    files,
    unconfirmed: files.filter((_, index) => checked[index]?.isUnconfirmed).map(({ path }) => path),
  };
}

/** One sentence on how the guard is. */
export function verdictOf({ isOn, works, faults }: GuardCheck): string {
  if (!isOn) return t('The guard is off.');
  if (!works) return t('The guard is set up, but does not work.');
  return faults.length > 0 ? t('The guard is on, but needs attention.') : t('The guard is on, and its hooks run.');
}

/** What is left of the guard in a file that we changed, and in which Claude Code finds none of our hooks. */
async function remainsIn(setup: Setup, layer: SettingsLayer): Promise<string[]> {
  const record = await readGuardedFile(setup.state, layer.path).catch(() => undefined);
  if (!record) return [];
  if (layer.skipped) return [(await acceptanceOf(setup, layer)).refusal ?? ''];
  return variablesLeftIn(layer.settings, record).length > 0
    ? [
        t(
          'The hooks are gone from {0}, but Claude Code still compacts early. Turn the guard on again, or turn it off.',
          layer.path,
        ),
      ]
    : [];
}

async function checkFile(
  setup: Setup,
  layer: SettingsLayer,
  isQuick: boolean,
): Promise<{ stops: string[]; flaws: string[]; isUnconfirmed?: boolean }> {
  const { path, settings } = layer;
  // The hooks of another config folder that guards this project serve this one's sessions too.
  const other = new SharedState(configFolderOfHooks(settings.hooks) ?? setup.configFolder);
  const isOthers =
    !isSamePath(other.folder, setup.state.folder) && (await readGuardedFile(other, path).catch(() => undefined));
  const state = isOthers ? other : setup.state;
  const entries = hookEntries({ ...setup, state }, await hookShell(setup));
  const [{ refusal, isUnconfirmed }, cause] = await Promise.all([
    acceptanceOf(setup, layer),
    isQuick || isOthers ? (hasLauncher(state) ? undefined : t('its launcher is missing.')) : probe(setup),
  ]);
  const outOfDate = t('The hooks in {0} are incomplete or out of date. Turn the guard on again.', path);
  const stops = [
    refusal,
    areInstalled(entries, settings.hooks, { ignoresTimeouts: true }) ? undefined : outOfDate,
    cause && `${t('The hook does not run: {0}', cause)} ${t('Turn the guard on again to repair it.')}`,
  ];
  const flaws = areInstalled(entries, settings.hooks) ? [] : [outOfDate];
  return { stops: stops.filter((stop) => stop !== undefined), flaws, isUnconfirmed };
}

/** Why the hook's command fails. It is the one that we install, never one read from a project, which a clone can fill. */
async function probe(setup: Setup): Promise<string | undefined> {
  const shell = await hookShell(setup);
  const command = hookCommand(shell, launcherFolder(setup.state), 'hook');
  const sh =
    process.platform === 'win32' ? ['git', '-c', `alias.probe=!${command}`, 'probe'] : ['/bin/sh', '-c', command];
  const [program = '', ...args] = shell === 'sh' ? sh : ['powershell.exe', '-NoProfile', '-Command', command];
  return new Promise((resolve) => {
    const options = { cwd: NEUTRAL_FOLDER, env: setup.env, timeout: TIMEOUT_SECONDS * 1000, windowsHide: true };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const cause = excerpt(stderr || (error ? causeOf(error) : t('it printed nothing.')), 300);
      resolve(stdout.includes(PROBE_EVENT) ? undefined : cause.replace(/[^.!?…]$/u, '$&.'));
    });
    child.stdin?.on('error', () => undefined).end(JSON.stringify({ hook_event_name: PROBE_EVENT }));
  });
}
