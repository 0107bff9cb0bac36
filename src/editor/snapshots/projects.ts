import { realpath } from 'node:fs/promises';
import type { Parts } from '../parts';
import { workspaceFolders } from '../workspace';

/** A session keeps its snapshots where it began, which may be a subfolder or a worktree. */
export async function projectsOf({ sessions: { focus, monitor } }: Parts): Promise<string[]> {
  const followed = [focus.shown, ...monitor.followers].flatMap((follower) => follower?.session.project ?? []);
  // A workspace that is opened through a link is also the project under its real path.
  const real = [...new Set([...workspaceFolders(), ...followed])].map((path) => realpath(path).catch(() => []));
  return [...new Set((await Promise.all(real)).flat())];
}
