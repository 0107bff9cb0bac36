import { execFile } from 'node:child_process';
import { compactionSettings, readSettingsLayers, type SettingsLayer } from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { readExactly } from '../files/read-exactly';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { lastHookFailure, stillCounts, type HookFailure } from '../state/hook-log';
import { excerpt } from '../text/excerpt';
import { localTime } from '../text/local-time';
import { areInstalled, hookEntries, hookShell } from './hook-entries';
import { PROBE_EVENT, TIMEOUT_SECONDS } from './hook-limits';
import { launcherFolder } from './launcher';
import { hookCommand, type Shell } from './launcher-scripts';
import { describeLine, PERCENT_VARIABLE } from './line';
import { obstaclesIn } from './obstacles';
import { holdsGuard } from './presence';

interface Diagnosis {
  isOn: boolean;
  isHealthy: boolean;
  /** The verdict, and then one sentence for each finding. */
  lines: string[];
}

/** Whether the guard is on for a project, and whether it works: the hook's command is really run. */
export async function diagnoseGuard(setup: Setup, project: string): Promise<Diagnosis> {
  const layers = await readSettingsLayers(setup.configFolder, project);
  const guarded = layers.filter(holdsGuard);
  const broken = (await Promise.all(layers.map(faultInFile))).flat();
  const failure = await lastHookFailure(setup.state);
  const logged = failure ? [describeFailure(failure)] : [];
  if (guarded.length === 0)
    return { isOn: false, isHealthy: false, lines: [t('The guard is off.'), ...broken, ...logged] };

  const shell = await hookShell(setup);
  const faults = [
    ...obstaclesIn(layers),
    ...guarded
      .filter(({ settings }) => !areInstalled(hookEntries(setup, shell), settings.hooks))
      .map(({ path }) => t('The hooks in {0} are incomplete or out of date. Turn the guard on again.', path)),
    ...(await probe(setup, shell)),
  ];
  const isHealthy = faults.length === 0 && !(failure && (await stillCounts(setup.state, failure)));
  const hasLine = guarded.some(({ settings }) => settings.env?.[PERCENT_VARIABLE] !== undefined);
  const lines = [
    isHealthy ? t('The guard is on, and its hooks run.') : t('The guard is on, but needs attention.'),
    ...faults,
    ...broken,
    ...logged,
    ...guarded.map(({ path }) => t('It is set in {0}.', path)),
    hasLine ? describeLine(compactionSettings(layers, setup.env)) : t('When Claude Code compacts is left as it was.'),
  ];
  return { isOn: true, isHealthy, lines };
}

async function faultInFile({ path }: SettingsLayer): Promise<string[]> {
  try {
    parseSettings(path, await readExactly(path));
    return [];
  } catch (error) {
    return [causeOf(error)];
  }
}

function describeFailure({ time, event, cause }: HookFailure): string {
  const { day, clock } = localTime(time);
  return t('The last failure was in the {0} hook, on {1} at {2}: {3}', event, day, clock, cause);
}

// The command is the one that we install, never one read from a project, which a clone could have filled.
function probe({ state, env }: Setup, shell: Shell): Promise<string[]> {
  const command = hookCommand(shell, launcherFolder(state), 'hook');
  const sh =
    process.platform === 'win32' ? ['git', '-c', `alias.probe=!${command}`, 'probe'] : ['/bin/sh', '-c', command];
  const [program = '', ...args] = shell === 'sh' ? sh : ['powershell.exe', '-NoProfile', '-Command', command];
  return new Promise((resolve) => {
    const options = { env, timeout: TIMEOUT_SECONDS * 1000, windowsHide: true };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const cause = excerpt(stderr || (error ? causeOf(error) : t('it printed nothing.')), 300);
      resolve(
        stdout.includes(PROBE_EVENT)
          ? []
          : [t('The hook does not run: {0}', cause), t('Turn the guard on again to repair it.')],
      );
    });
    child.stdin?.on('error', () => undefined).end(JSON.stringify({ hook_event_name: PROBE_EVENT }));
  });
}
