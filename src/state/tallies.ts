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
  /** The size of the segment's first request. */
  firstTokens: z.optional(z.number()),
  /** The file begins in the middle of a conversation, which that request holds too. */
  isContinued: z.optional(z.boolean()),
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

export async function readTally(state: SharedState, sessionId: string): Promise<SavedTally | undefined> {
  const tally = await state.read(['tallies', sessionId], savedTally).catch(() => undefined);
  // An older release did not note the first request, so its tally is counted again.
  return tally?.tokens === null || tally?.context.firstTokens !== undefined ? tally : undefined;
}

export function saveTally(state: SharedState, sessionId: string, tally: SavedTally): Promise<void> {
  return state.writeCache(['tallies', sessionId], tally);
}
