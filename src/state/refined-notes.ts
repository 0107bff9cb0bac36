import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const refinedNotes = z.object({
  markdown: z.string(),
  /** The offset of the last thing said or done that they cover. */
  reach: z.number(),
});

/** The notes that Claude wrote on a segment before its compaction, when the user asked it to refine the summary. */
export type RefinedNotes = z.infer<typeof refinedNotes>;

export function readRefinedNotes(
  state: SharedState,
  sessionId: string,
  segmentId: string,
): Promise<RefinedNotes | undefined> {
  return state.read(['refined', sessionId, segmentId], refinedNotes).catch(() => undefined);
}

export function writeRefinedNotes(
  state: SharedState,
  sessionId: string,
  segmentId: string,
  notes: RefinedNotes,
): Promise<void> {
  return state.write(['refined', sessionId, segmentId], notes);
}
