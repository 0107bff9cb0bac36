import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const lastSnapshot = z.object({
  path: z.string(),
  time: z.string(),
  trigger: z.string(),
  transcript: z.string(),
  segmentId: z.string(),
  /** The offset of the last thing said or done in the transcript when it was saved. */
  reach: z.number(),
  /** The summary as it was written. What differs in the file is the user's doing. */
  markdown: z.string(),
});

/** A session's own record of its last snapshot. It outlives the file, and a cloned project cannot forge it. */
export type LastSnapshot = z.infer<typeof lastSnapshot>;

export function readLastSnapshot(state: SharedState, sessionId: string): Promise<LastSnapshot | undefined> {
  return state.read(['last-snapshot', sessionId], lastSnapshot).catch(() => undefined);
}

export function writeLastSnapshot(state: SharedState, sessionId: string, snapshot: LastSnapshot): Promise<void> {
  return state.write(['last-snapshot', sessionId], snapshot);
}

/** The path of every session's last snapshot. */
export async function lastSnapshotPaths(state: SharedState): Promise<string[]> {
  const paths = [];
  for (const sessionId of await state.list(['last-snapshot']))
    paths.push((await readLastSnapshot(state, sessionId))?.path);
  return paths.filter((path) => path !== undefined);
}
