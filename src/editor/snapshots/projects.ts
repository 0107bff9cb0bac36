import { realpath } from 'node:fs/promises';
import { snapshotFoldersUnder } from '../../session/snapshot-folders';
import type { SnapshotFolder } from '../../snapshots/catalog';
import type { Parts } from '../parts';
import { workspaceFolders } from '../workspace';

export interface WindowFolders {
  folders: SnapshotFolder[];
  /** The workspace's folders, from which the others are named. */
  roots: string[];
}

/** The workspace's folders, the followed sessions' and any others, if they exist. It reads no file. */
export function projectsOf({ sessions: { focus, monitor } }: Parts, others: string[] = []): Promise<string[]> {
  const followed = [focus.shown, ...monitor.followers].flatMap((follower) => follower?.session.project ?? []);
  return realPaths([...workspaceFolders(), ...followed, ...others]);
}

/** Every snapshots folder that the window shows. A session saves where it began: maybe a subfolder or a worktree. */
export async function foldersOf(parts: Parts): Promise<WindowFolders> {
  const [roots, projects] = await Promise.all([realPaths(workspaceFolders()), projectsOf(parts)]);
  const followed = projects.filter((project) => !roots.includes(project));
  return { roots, folders: await snapshotFoldersUnder(parts.configuration.setup().state, roots, followed) };
}

// A workspace that is opened through a link is also the project under its real path.
async function realPaths(paths: string[]): Promise<string[]> {
  const real = [...new Set(paths)].map((path) => realpath(path).catch(() => []));
  return [...new Set((await Promise.all(real)).flat())];
}
