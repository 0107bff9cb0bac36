import { PERCENT_VARIABLE } from '../claude/compaction-settings';
import { readSettingsLayers, type SettingsLayer } from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { readExactly } from '../files/read-exactly';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { lastHookFailure, type HookFailure } from '../state/hook-log';
import { localTime } from '../text/local-time';
import { checkGuard, verdictOf } from './check';
import { describePoint } from './compaction-point';
import { guardsBelow } from './whereabouts';

interface Diagnosis {
  isOn: boolean;
  works: boolean;
  isHealthy: boolean;
  /** The verdict, and then one sentence for each finding. */
  lines: string[];
}

/** The check of the guard, with all that helps to understand or mend it. */
export async function diagnoseGuard(setup: Setup, project: string): Promise<Diagnosis> {
  const [check, layers, failure, below] = await Promise.all([
    checkGuard(setup, project),
    readSettingsLayers(setup.configFolder, project),
    lastHookFailure(setup.state),
    guardsBelow(setup, project),
  ]);
  const { isOn, works, faults, files, unconfirmed } = check;
  const hasLine = files.some(({ settings, skipped }) => !skipped && settings.env?.[PERCENT_VARIABLE] !== undefined);
  const line = hasLine ? describePoint(layers, setup) : t('The guard does not change when Claude Code compacts.');
  const lines = [
    verdictOf(check),
    ...faults,
    ...(await Promise.all(layers.map(faultInFile))).flat(),
    ...(failure ? [describeFailure(failure)] : []),
    ...files.map(({ path }) => t('The guard is set up in {0}.', path)),
    ...below.inProject.map((path) => t('For sessions that begin in a subfolder, it is set up in {0}.', path)),
    ...unconfirmed.map((path) =>
      t('Claude Code could not be asked whether it accepts {0}. Run claude doctor to see that.', path),
    ),
    ...(works ? [line] : []),
  ];
  return { isOn, works, isHealthy: works && faults.length === 0, lines: [...new Set(lines)] };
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
