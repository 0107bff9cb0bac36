import { readSettingsLayers } from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { guardedFiles } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import { unignoring } from './git-ignore';
import { readGuardedSettings, settingsPathOf, type GuardedSettings } from './guarded-settings';
import { PERCENT_VARIABLE, WINDOW_VARIABLE } from './line';
import type { Change, GuardPlan } from './plan';
import { holdsGuard } from './presence';

/**
 * What turning the guard off would change: in the project's files, or else the user's, or with `all` in every file
 * that it ever changed. Nothing is written.
 */
export async function planGuardOff(
  setup: Setup,
  { project, all }: { project?: string; all: boolean },
): Promise<GuardPlan> {
  const known = (await guardedFiles(setup.state)).map(({ path }) => path);
  const userPath = await settingsPathOf(setup, 'user', '');
  const local = project === undefined ? [] : [await settingsPathOf(setup, 'project', project)];
  const layers = await readSettingsLayers(setup.configFolder, project && (await realFolder(project)));
  const guarded = layers.filter(holdsGuard);
  // In the home folder, the user's file is also the project's shared one.
  const usersOwn = layers.find(({ scope }) => scope === 'user')?.path;
  const inProject = guarded
    .filter(({ scope, path }) => scope !== 'managed' && path !== usersOwn)
    .map(({ path }) => path);
  const isLocal = inProject.length > 0 || local.some((path) => known.includes(path));
  const paths = new Set([...local, ...inProject, ...(all || !isLocal ? [userPath] : []), ...(all ? known : [])]);

  const found: GuardedSettings[] = [];
  const notes: string[] = [];
  let isPartial = false;
  for (const path of paths) {
    try {
      found.push(await readGuardedSettings(setup, path));
    } catch (error) {
      // One broken file must not keep the guard in all the others.
      notes.push(causeOf(error));
      isPartial ||= known.includes(path);
    }
  }
  if (!all && guarded.some(({ scope }) => scope === 'user'))
    notes.push(
      isLocal
        ? t('It stays on for all your projects, this one included, until you turn it off once more.')
        : t('It was on for all your projects, so it goes off for all of them.'),
    );
  const changes = (await Promise.all(found.map(changesIn))).flat();
  return {
    // Two settings files share the ignore file of their folder.
    changes: [...new Map(changes.map((change) => [change.path, change])).values()],
    notes: [...notes, ...found.flatMap(keptValues), ...found.flatMap(unrecordedValues)],
    turnsOff: { files: found.map(({ record }) => record), removesLauncher: all && !isPartial, isPartial },
  };
}

async function changesIn({ record, text, unguarded }: GuardedSettings): Promise<Change[]> {
  return [
    ...(unguarded === text ? [] : [{ path: record.path, before: text, after: unguarded }]),
    ...(unguarded === undefined ? await unignoring(record) : []),
  ];
}

function keptValues({ record, settings }: GuardedSettings): string[] {
  const earlier = parseSettings(record.path, record.original).env;
  return Object.entries(record.env).flatMap(([name, ours]) => {
    const value = settings.env?.[name];
    const isChanged = value !== undefined && value !== earlier?.[name] && !ours.some((one) => one === value);
    return isChanged ? [t('{0} was changed since the guard set it, so it stays in {1}.', name, record.path)] : [];
  });
}

/** In a project that was copied, nothing tells whose they are. */
function unrecordedValues({ record, settings }: GuardedSettings): string[] {
  if (record.time !== undefined || !holdsGuard({ settings })) return [];
  return [PERCENT_VARIABLE, WINDOW_VARIABLE]
    .filter((name) => settings.env?.[name] !== undefined && !(name in record.env))
    .map((name) => t('{0} stays in {1}, because there is no record that the guard set it.', name, record.path));
}
