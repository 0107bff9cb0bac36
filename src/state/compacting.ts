import * as v from 'valibot';
import type { SharedState } from './shared-state';

const compacting = v.object({
  /** The offset of the last thing said or done before it. */
  reach: v.number(),
  markdown: v.string(),
  /** Missing if the snapshot could not be saved. */
  snapshotPath: v.optional(v.string()),
  isCurrentTracked: v.optional(v.boolean()),
  /** The transcript was too large, and a stretch of it was not read. */
  hasGap: v.optional(v.boolean()),
  /** The summary that was given to `/compact`, which Claude Code itself brings into the new context. */
  argument: v.optional(v.string()),
});

/** What the hook before a compaction leaves for those after it. */
export type Compacting = v.InferOutput<typeof compacting>;

export function readCompacting(state: SharedState, sessionId: string): Promise<Compacting | undefined> {
  return state.read(['compacting', sessionId], compacting).catch(() => undefined);
}

export function writeCompacting(state: SharedState, sessionId: string, note: Compacting): Promise<void> {
  return state.write(['compacting', sessionId], note);
}

export function endCompacting(state: SharedState, sessionId: string): Promise<void> {
  return state.remove(['compacting', sessionId]);
}
