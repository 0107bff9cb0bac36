import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const context = z.object({
  /** The id of the compaction that opened the segment, or `start`, and where it lies. */
  id: z.string(),
  offset: z.number(),
  /** The tokens before that compaction, if it was automatic. */
  autoCompactedAt: z.optional(z.number()),
  version: z.optional(z.string()),
  model: z.optional(z.string()),
  chosenModel: z.optional(z.string()),
  /** The largest request that the present model has taken. */
  peakTokens: z.number(),
});

/** What a segment tells of the context that it fills. */
export type Context = z.infer<typeof context>;

const savedTally = z.object({
  bookmark: z.object({ inode: z.number(), offset: z.number(), mark: z.string() }),
  context,
  callIds: z.array(z.string()),
  replyIds: z.array(z.string()),
  tokens: z.nullable(z.number()),
});

/** How far a session's calls and tokens have been counted, so that the next process reads only new bytes. */
export type SavedTally = z.infer<typeof savedTally>;

export function readTally(state: SharedState, sessionId: string): Promise<SavedTally | undefined> {
  return state.read(['tallies', sessionId], savedTally).catch(() => undefined);
}

export function saveTally(state: SharedState, sessionId: string, tally: SavedTally): Promise<void> {
  return state.writeCache(['tallies', sessionId], tally);
}
