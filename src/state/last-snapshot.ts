import * as v from 'valibot';
import type { SharedState } from './shared-state';

const lastSnapshot = v.object({
  path: v.string(),
  time: v.string(),
  trigger: v.string(),
  transcript: v.string(),
  segmentId: v.string(),
  /** The offset of the last thing said or done in the transcript when it was saved. */
  reach: v.number(),
  /** The summary as it was written. What differs in the file is the user's doing. */
  markdown: v.string(),
});

/** A session's own record of its last snapshot. It outlives the file, and a cloned project cannot forge it. */
export type LastSnapshot = v.InferOutput<typeof lastSnapshot>;

export function readLastSnapshot(state: SharedState, sessionId: string): Promise<LastSnapshot | undefined> {
  return state.read(['last-snapshot', sessionId], lastSnapshot).catch(() => undefined);
}

export function writeLastSnapshot(state: SharedState, sessionId: string, snapshot: LastSnapshot): Promise<void> {
  return state.write(['last-snapshot', sessionId], snapshot);
}
