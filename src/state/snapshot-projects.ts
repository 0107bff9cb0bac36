import * as z from 'zod/mini';
import { pathKey } from './path-key';
import type { SharedState } from './shared-state';

const FOLDER = 'snapshot-projects';
const IMPORTED = [FOLDER, 'imported'];

const snapshotProject = z.object({
  project: z.string(),
  /** Its path from the top of its git checkout, which still holds when the repository has moved. */
  subfolder: z.string(),
});

/** A folder that snapshots were saved in. Searching the disk for them would take too long. */
export type SnapshotProject = z.infer<typeof snapshotProject>;

export async function rememberSnapshotProject(state: SharedState, entry: SnapshotProject): Promise<void> {
  const key = [FOLDER, pathKey(entry.project)];
  if ((await state.read(key, snapshotProject))?.subfolder !== entry.subfolder) await state.write(key, entry);
}

export async function snapshotProjects(state: SharedState): Promise<SnapshotProject[]> {
  const entries = [];
  for (const name of await state.list([FOLDER])) entries.push(await state.read([FOLDER, name], snapshotProject));
  return entries.filter((entry) => entry !== undefined);
}

/** Grows when a project gets its first snapshot. It opens no file. */
export async function countSnapshotProjects(state: SharedState): Promise<number> {
  return (await state.list([FOLDER])).length;
}

/** Whether the projects of release 0.1.0, which kept no such list, are in it. */
export async function hasOlderProjects(state: SharedState): Promise<boolean> {
  return (await state.read(IMPORTED, z.object({}))) !== undefined;
}

export function noteOlderProjects(state: SharedState): Promise<void> {
  return state.write(IMPORTED, {});
}
