import { existsSync } from 'node:fs';
import { PERCENT_VARIABLE, WINDOW_VARIABLE } from '../claude/compaction-settings';
import { readSettingsLayers } from '../claude/settings';
import { parseSettings } from '../claude/settings-file';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { guardedFiles } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import { SharedState } from '../state/shared-state';
import { isSamePath } from '../text/paths';
import { unignoring } from './git-ignore';
import { readGuardedSettings, settingsPathOf, type GuardedSettings } from './guarded-settings';
import { hasLauncher } from './launcher';
import type { Change, GuardPlan } from './plan';
import { holdsGuard } from './presence';
import { guardedPaths, guardsBelow, hooksFolderOf, projectOfSettings } from './whereabouts';

interface OffOptions {
  project?: string;
  all: boolean;
  /** Leaves the files whose hooks another config folder has taken over. */
  sparesOthers?: boolean;
}

/**
 * What turning the guard off would change: in the project's files, or else the user's, or with `all` in every file
 * that it ever changed. Nothing is written.
 */
export async function planGuardOff(setup: Setup, options: OffOptions): Promise<GuardPlan> {
  const records = await guardedFiles(setup.state);
  const known = records.map(({ path }) => path);
  const targets = await filesToUnguard(setup, options, known);
  const found: GuardedSettings[] = [];
  const notes: string[] = [];
  let isPartial = false;
  for (const path of targets.paths) {
    if (!existsSync(projectOfSettings(path)) || (options.sparesOthers && (await isTakenOver(setup, path)))) continue;
    try {
      found.push(await readGuardedSettings(setup, path));
    } catch (error) {
      // One broken file must not keep the guard in all the others.
      notes.push(causeOf(error));
      isPartial ||= known.includes(path);
    }
  }
  const lost = records
    .filter(({ path, isLost }) => options.all && !isLost && !existsSync(projectOfSettings(path)))
    .filter(({ path }) => !found.some(({ formerPath }) => formerPath === path));
  const changes = (await Promise.all((await sparingLinkTargets(found)).map(changesIn))).flat();
  return {
    // Two settings files share the ignore file of their folder.
    changes: [...new Map(changes.map((change) => [change.path, change])).values()],
    notes: [
      ...notes,
      ...targets.notes,
      ...lost.map(({ path }) =>
        t('{0} is gone. If you moved it, it still compacts early: turn the guard off there.', projectOfSettings(path)),
      ),
      ...found.flatMap(keptValues),
      ...found.flatMap(unrecordedValues),
    ],
    turnsOff: { files: found, lost, removesLauncher: options.all && !isPartial, isPartial },
  };
}

/** The files to take the guard out of, and where it stays. `known` are the files on record. */
async function filesToUnguard(
  setup: Setup,
  { project, all }: OffOptions,
  known: string[],
): Promise<{ paths: Set<string>; notes: string[] }> {
  const userPath = await settingsPathOf(setup, 'user', '');
  const layers = await readSettingsLayers(setup.configFolder, project && (await realFolder(project)));
  const guarded = layers.filter((layer) => holdsGuard(layer) || known.includes(layer.path));
  const below = project === undefined ? { inProject: [], inOthers: [] } : await guardsBelow(setup, project);
  const inProject = guarded
    // In the home folder, the user's file is also the project's shared one.
    .filter(({ scope, path }) => scope !== 'managed' && !isSamePath(path, userPath))
    .map(({ path }) => path)
    .concat(below.inProject);
  const local = project === undefined ? [] : [await settingsPathOf(setup, 'project', project)];
  if (all) return { paths: new Set([...local, ...inProject, userPath, ...(await guardedPaths(setup))]), notes: [] };

  const isLocal = inProject.length > 0;
  const aboutUser = isLocal
    ? t('It stays on for all your projects, this one included, until you turn it off once more.')
    : t('It was on for all your projects, so it goes off for all of them.');
  return {
    paths: new Set([...local, ...(isLocal ? inProject : [userPath])]),
    notes: [
      ...(guarded.some(({ scope }) => scope === 'user') ? [aboutUser] : []),
      ...below.inOthers.map((path) => t('It stays on in {0}, which is a project of its own.', projectOfSettings(path))),
    ],
  };
}

async function isTakenOver(setup: Setup, path: string): Promise<boolean> {
  const owner = new SharedState((await hooksFolderOf(path)) ?? setup.configFolder);
  return (await realFolder(owner.folder)) !== (await realFolder(setup.state.folder)) && hasLauncher(owner);
}

/** A file that we created stays, empty, if another project's settings are a link to it. */
async function sparingLinkTargets(found: GuardedSettings[]): Promise<GuardedSettings[]> {
  const reals = await Promise.all(found.map(({ record }) => realFolder(record.path)));
  return found.map((file, index) => {
    const kept = found.find(({ unguarded }, other) => reals[other] === reals[index] && unguarded !== undefined);
    return { ...file, unguarded: file.unguarded ?? kept?.unguarded };
  });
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
