import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ifPresent, listFolder } from '../files/if-present';
import { cannotRead, causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { snapshotsIn, type SnapshotFolder } from '../snapshots/catalog';
import { checkoutOf } from '../files/checkout';
import { SUBFOLDERS } from '../snapshots/names';
import { isDraft } from '../snapshots/private-files';
import { copiesFoldersIn, worktreesFolder } from '../snapshots/worktree-copies';
import type { SharedState } from '../state/shared-state';
import { knownProjects, snapshotFoldersUnder } from './snapshot-folders';

/**
 * What in the shared state holds no word of a conversation: the guard, the settings, and what was told or placed.
 * All else counts as conversation text, so that a kind of file that is added later is never left behind.
 */
const WITHOUT_TEXT = new Set([
  ...['bin', 'guarded', 'installations', 'launcher.json', 'lock', 'plugin', 'preferences.json'],
  ...['context-size', 'ignore-lines', 'notices', 'placements', 'save-notices', 'snapshot-projects', 'tidied', 'told'],
  'windows',
]);

const MOST_FAILURES_NAMED = 5;

/** Files that are shown, and deleted, together. */
export interface StoredText {
  /** `snapshots`, `worktrees`, or a name in the shared state. */
  kind: string;
  place: string;
  /** Files and whole folders. */
  paths: string[];
  files: number;
  bytes: number;
}

export interface Inventory {
  stored: StoredText[];
  /** How many files in the snapshot folders were written by a person or another tool. They stay. */
  othersFiles: number;
  /** Why a folder could not be looked into. */
  problems: string[];
}

/** All that we hold of the user's conversations: in every project that we saved in, in `roots`, and in the state. */
export async function findStoredText(state: SharedState, roots: string[]): Promise<Inventory> {
  const inventory: Inventory = { stored: [], othersFiles: 0, problems: [] };
  async function add(kind: string, place: string, find: () => Promise<string[]> | string[]): Promise<void> {
    try {
      const paths = await find();
      const sizes = (await Promise.all(paths.map(sizesIn))).flat();
      const bytes = sizes.reduce((sum, size) => sum + size, 0);
      if (sizes.length > 0) inventory.stored.push({ kind, place, paths, files: sizes.length, bytes });
    } catch (error) {
      inventory.problems.push(cannotRead(place, error).message);
    }
  }

  // Snapshots come first and their copies next, since an open window makes copies and edits anew from a snapshot.
  const projects = new Set([...roots, ...(await knownProjects(state)).map(({ project }) => project)]);
  const folders = await snapshotFoldersUnder(state, [...projects]);
  const repositories = new Set<string>();
  for (const folder of folders.filter(({ removedWorktree }) => removedWorktree === undefined)) {
    repositories.add(folder.project).add((await checkoutOf(folder.project))?.repository ?? folder.project);
    await add('snapshots', folder.path, async () => {
      const { ours, others } = await filesIn(folder);
      inventory.othersFiles += others;
      return ours;
    });
  }
  for (const repository of repositories)
    await add('worktrees', worktreesFolder(repository), () => copiesFoldersIn(repository));
  for (const name of (await listFolder(state.folder)).filter((one) => !WITHOUT_TEXT.has(one)).sort())
    await add(name, join(state.folder, name), () => [join(state.folder, name)]);
  return inventory;
}

async function filesIn(folder: SnapshotFolder): Promise<{ ours: string[]; others: number }> {
  const snapshots = await snapshotsIn(folder);
  const ours = snapshots.filter(({ facts }) => facts.session !== undefined).map(({ path }) => path);
  const pathsIn = async (subfolder: string, isOurs: (name: string) => boolean): Promise<string[]> =>
    (await listFolder(join(folder.path, subfolder))).filter(isOurs).map((name) => join(folder.path, subfolder, name));
  // Only by name, since a cloned project can link these folders to any of the user's.
  const isKeptText = (name: string): boolean => isDraft(name) || /^SNAPSHOT-.*\.md$/.test(name);
  const beside = await Promise.all([
    pathsIn('', isDraft),
    pathsIn(SUBFOLDERS.claude, isKeptText),
    pathsIn(SUBFOLDERS.local, isKeptText),
  ]);
  return { ours: [...ours, ...beside.flat()], others: snapshots.length - ours.length };
}

/** The size of each file at or below a path. Links are not followed. */
async function sizesIn(path: string): Promise<number[]> {
  const stats = await ifPresent(lstat(path));
  if (!stats?.isDirectory()) return stats ? [stats.size] : [];
  return (await Promise.all((await listFolder(path)).map((name) => sizesIn(join(path, name))))).flat();
}

/** Deletes for good. What cannot be deleted does not stop the rest, and is named at the end. */
export async function deleteStoredText(stored: StoredText[]): Promise<void> {
  const failures: string[] = [];
  for (const path of stored.flatMap(({ paths }) => paths))
    await rm(path, { recursive: true, force: true }).catch((error: unknown) =>
      failures.push(t('Cannot delete {0}: {1}.', path, causeOf(error))),
    );
  if (failures.length > 0) throw new Problem(failures.slice(0, MOST_FAILURES_NAMED).join(' '));
}
