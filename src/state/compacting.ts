import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const compacting = z.object({
  /** The offset of the last thing said or done before it. */
  reach: z.number(),
  segmentId: z.optional(z.string()),
  /** Only version 0.1.0 wrote it. */
  markdown: z.optional(z.string()),
  /** Missing if the snapshot could not be saved. */
  snapshotPath: z.optional(z.string()),
  /** The summary that was given to `/compact`, which Claude Code itself brings into the new context. */
  argument: z.optional(z.string()),
});

/** What the hook before a compaction leaves for those after it. */
export type Compacting = z.infer<typeof compacting>;

export function readCompacting(state: SharedState, sessionId: string): Promise<Compacting | undefined> {
  return state.read(['compacting', sessionId], compacting).catch(() => undefined);
}

export function writeCompacting(state: SharedState, sessionId: string, note: Compacting): Promise<void> {
  return state.write(['compacting', sessionId], note);
}

export function endCompacting(state: SharedState, sessionId: string): Promise<void> {
  return state.remove(['compacting', sessionId]);
}
