import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { parseSettings } from '../claude/settings-file';
import type { Setup } from '../session/setup';
import { guardedFiles, type GuardedFile } from '../state/guarded-files';
import { unignoring } from './git-ignore';
import { readGuardedSettings, settingsPathOf, type GuardedSettings } from './guarded-settings';
import type { Change, GuardPlan } from './plan';

/**
 * What turning the guard off would change: in the project's file and the user's, or with `all` in every file that
 * it ever changed. Nothing is written.
 */
export async function planGuardOff(
  setup: Setup,
  { project, all }: { project?: string; all: boolean },
): Promise<GuardPlan> {
  const known = (await guardedFiles(setup.state)).map(({ path }) => path);
  const paths = new Set([
    ...(project === undefined ? [] : [await settingsPathOf(setup, 'project', project)]),
    await settingsPathOf(setup, 'user', ''),
    ...(all ? known : []),
  ]);
  const [changes, notes, files]: [Change[], string[], GuardedFile[]] = [[], [], []];
  const unreadable: unknown[] = [];
  for (const path of paths) {
    try {
      const found = await readGuardedSettings(setup, path);
      const { record, text, unguarded } = found;
      if (unguarded !== text) changes.push({ path, before: text, after: unguarded });
      if (unguarded === undefined) changes.push(...(await unignoring(record)));
      notes.push(...keptValues(found));
      files.push(record);
    } catch (error) {
      // One broken file must not keep the guard in all the others.
      if (known.includes(path)) unreadable.push(error);
      else notes.push(causeOf(error));
    }
  }
  return {
    changes,
    notes: [...notes, ...unreadable.map(causeOf)],
    turnsOff: { files, removesLauncher: all && unreadable.length === 0, isPartial: unreadable.length > 0 },
  };
}

function keptValues({ record, settings }: GuardedSettings): string[] {
  const earlier = parseSettings(record.path, record.original).env;
  return Object.entries(record.env).flatMap(([name, ours]) => {
    const value = settings.env?.[name];
    const isChanged = value !== undefined && value !== earlier?.[name] && !ours.some((one) => one === value);
    return isChanged ? [t('{0} was changed since the guard set it, so it stays in {1}.', name, record.path)] : [];
  });
}
