import * as v from 'valibot';
import type { SharedState } from './shared-state';

const context = v.object({
  /** The id of the compaction that opened the segment, or `start`, and where it lies. */
  id: v.string(),
  offset: v.number(),
  /** The tokens before that compaction, if it was automatic. */
  autoCompactedAt: v.optional(v.number()),
  version: v.optional(v.string()),
  model: v.optional(v.string()),
  chosenModel: v.optional(v.string()),
  /** The largest request that the present model has taken. */
  peakTokens: v.number(),
});

/** What a segment tells of the context that it fills. */
export type Context = v.InferOutput<typeof context>;

const savedTally = v.object({
  bookmark: v.object({ inode: v.number(), offset: v.number(), mark: v.string() }),
  context,
  callIds: v.array(v.string()),
  replyIds: v.array(v.string()),
  tokens: v.nullable(v.number()),
});

/** How far a session's calls and tokens have been counted, so that the next process reads only new bytes. */
export type SavedTally = v.InferOutput<typeof savedTally>;

export function readTally(state: SharedState, sessionId: string): Promise<SavedTally | undefined> {
  return state.read(['tallies', sessionId], savedTally).catch(() => undefined);
}

export function saveTally(state: SharedState, sessionId: string, tally: SavedTally): Promise<void> {
  return state.jot(['tallies', sessionId], tally);
}
