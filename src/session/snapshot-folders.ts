import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { isFiledUnder } from '../claude/projects';
import { gitOutput } from '../files/output-of';
import { folderOf, type SnapshotFolder } from '../snapshots/catalog';
import { checkoutOf, foldersUp, projectCheckoutOf, worktreesOf } from '../files/checkout';
import { projectOfSnapshot, snapshotsFolder } from '../snapshots/names';
import { copiesOfRemovedWorktrees } from '../snapshots/worktree-copies';
import { lastSnapshotPaths } from '../state/last-snapshot';
import type { SharedState } from '../state/shared-state';
import {
  hasOlderProjects,
  noteOlderProjects,
  rememberSnapshotProject,
  snapshotProjects,
  type SnapshotProject,
} from '../state/snapshot-projects';
import { comparablePath, isSamePath, isWithin } from '../text/paths';
import { readOrigin } from '../transcript/origin';
import type { Session } from './session';

const hasSnapshots = (project: string): boolean => existsSync(snapshotsFolder(project));

/**
 * The folder that a session saves in: the one that its transcript is filed under. For a session that was resumed
 * from another folder, Claude Code names that other folder, which serves only if the first is gone.
 */
export async function snapshotProjectOf({ path, project }: Session): Promise<string | undefined> {
  const isOwn = (folder: string): boolean => isFiledUnder(path, folder);
  if (project !== undefined && isOwn(project)) return project;
  const origin = await readOrigin(path);
  // A fork's first record may come after a `cd`.
  const own = origin && foldersUp(origin.cwd).find(isOwn);
  return own !== undefined && existsSync(own) ? own : project;
}

/** Which of several folders a removed worktree or subfolder belonged to, if that can be told. */
export async function folderOfRemoved(
  project: string | undefined,
  branch: string | undefined,
  folders: string[],
): Promise<string | undefined> {
  const real = await Promise.all(folders.map((folder) => realpath(folder).catch(() => folder)));
  const around =
    project && foldersUp(project).find((one) => [...folders, ...real].some((folder) => isSamePath(folder, one)));
  if (around || branch === undefined) return around;
  // A worktree leaves its branch behind. Git marks with a star the one that a folder itself is on.
  const marks = await Promise.all(
    folders.map((folder) => gitOutput(folder, ['for-each-ref', '--format=%(HEAD)%(refname)', `refs/heads/${branch}`])),
  );
  const owners = folders.filter((_, index) => marks[index]?.trim() === `refs/heads/${branch}`);
  return owners.length === 1 ? owners[0] : undefined;
}

/** Lets a window or a command in another folder find this project's snapshots, and a worktree's copies. */
export async function rememberProject(state: SharedState, folder: string): Promise<void> {
  const checkout = await checkoutOf(folder);
  for (const one of checkout?.worktreeId === undefined ? [folder] : [folder, checkout.repository])
    await rememberSnapshotProject(state, await entryOf(one));
}

async function entryOf(folder: string): Promise<SnapshotProject> {
  const project = await realpath(folder).catch(() => folder);
  return { project, subfolder: relative((await checkoutOf(project))?.top ?? project, project) };
}

/** Every project that snapshots were saved in. Some may be gone. */
export async function knownProjects(state: SharedState): Promise<SnapshotProject[]> {
  const known = await snapshotProjects(state);
  if (await hasOlderProjects(state)) return known;
  const used = await Promise.all([...new Set((await lastSnapshotPaths(state)).map(projectOfSnapshot))].map(entryOf));
  const older = used.filter(({ project }) => !known.some((one) => isSamePath(one.project, project)));
  // This only saves reading every session's record again.
  if (used.length > 0)
    await Promise.all(older.map((entry) => rememberSnapshotProject(state, entry)))
      .then(() => noteOlderProjects(state))
      .catch(() => undefined);
  return [...known, ...older];
}

/** The top of the project that a folder lies in: its git checkout, else the nearest folder with snapshots. */
export async function rootAround(folder: string): Promise<string> {
  // The home folder holds many projects, even if a session once saved there.
  const isProject = (one: string): boolean => hasSnapshots(one) && !isWithin(one, homedir());
  return (await projectCheckoutOf(folder))?.top ?? foldersUp(folder).find(isProject) ?? folder;
}

/**
 * The snapshot folders of some projects, of their subfolders and worktrees, and of their worktrees that are gone.
 * `others` are taken without what lies below them. All must be real paths.
 */
export async function snapshotFoldersUnder(
  state: SharedState,
  roots: string[],
  others: string[] = [],
): Promise<SnapshotFolder[]> {
  const known = await knownProjects(state).catch(() => []);
  const subfolders = [...new Set(['', ...known.map(({ subfolder }) => subfolder)])].sort();
  const [projects, removed]: [string[], SnapshotFolder[]] = [[], []];
  for (const root of roots) {
    projects.push(...known.map(({ project }) => project).filter((project) => isWithin(root, project)));
    const checkout = await checkoutOf(root);
    if (!checkout || !isSamePath(checkout.top, root)) continue;
    // A worktree's own window leaves its neighbours to theirs.
    const worktrees = checkout.worktreeId === undefined ? await worktreesOf(checkout) : [];
    for (const { top } of [checkout, ...worktrees]) projects.push(...subfolders.map((path) => join(top, path)));
    for (const { path, name } of await copiesOfRemovedWorktrees(checkout))
      if (!removed.some((one) => one.path === path)) removed.push({ path, project: root, removedWorktree: name });
  }
  const real = await Promise.all(projects.filter(hasSnapshots).map((project) => realpath(project).catch(() => [])));
  const all = [...roots, ...[...others, ...real.flat()].sort()];
  const distinct = new Map(all.map((project) => [comparablePath(project), project]));
  return [...[...distinct.values()].map(folderOf), ...removed];
}
