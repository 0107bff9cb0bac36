import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const context = z.object({
  /** The id of the compaction that opened the segment, or `start`, and where it lies. */
  id: z.string(),
  offset: z.number(),
  /** The tokens before that compaction, if it was automatic. */
  autoCompactedAt: z.optional(z.number()),
  version: z.optional(z.string()),
  /** The model and the size of the last reply's request, which may lie before the segment. */
  model: z.optional(z.string()),
  lastTokens: z.optional(z.number()),
  chosenModel: z.optional(z.string()),
  /** No reply has come since that choice. */
  isChoiceNewer: z.optional(z.boolean()),
  /** The largest request that the present model has taken in this segment, and its last one before it. */
  peakTokens: z.number(),
  earlierTokens: z.optional(z.number()),
  /** The length of what was said before the first reply, and about how many tokens its request held besides. */
  openingChars: z.optional(z.number()),
  fixedTokens: z.optional(z.number()),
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
