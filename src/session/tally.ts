import type { SharedState } from '../state/shared-state';
import { readTally, saveTally, type Context, type SavedTally } from '../state/tallies';
import type { Earlier } from '../transcript/earlier';
import type { Fold, TranscriptEvent } from '../transcript/events';
import { Tail } from '../transcript/tail';
import { contextAfter, contextAtStart, noteContext } from './context';
import type { Session } from './session';

/** Up to here, reading the same bytes again costs less than writing down how far we came. */
const REREAD_BYTES = 128 * 1024;

/** Counts a segment's tool calls and tokens, and nothing else. Its ids tell it a record that is written again. */
class Tally implements Fold {
  tokens: number | null;
  readonly callIds: Set<string>;
  readonly replyIds: Set<string>;
  private lastReplyId: string | undefined;

  constructor(
    public context: Context,
    saved?: SavedTally,
  ) {
    this.tokens = saved?.tokens ?? null;
    this.callIds = new Set(saved?.callIds);
    this.replyIds = new Set(saved?.replyIds);
    this.lastReplyId = saved?.replyIds.at(-1);
  }

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction') this.restart(contextAfter(event, this.context));
    if (event.kind === 'toolCall') this.callIds.add(event.call.id);
    if (event.kind === 'usage') {
      if (!this.isLatest(event.messageId)) return;
      this.tokens = event.contextTokens;
    }
    noteContext(this.context, event);
  }

  private restart(context: Context): void {
    this.context = context;
    this.tokens = null;
    this.lastReplyId = undefined;
    this.callIds.clear();
    this.replyIds.clear();
  }

  private isLatest(replyId: string | undefined): boolean {
    if (replyId !== undefined && !this.replyIds.has(replyId)) this.replyIds.add((this.lastReplyId = replyId));
    return replyId === undefined || replyId === this.lastReplyId;
  }
}

interface Tallied {
  context: Context;
  calls: number;
  tokens: number | null;
  segmentBytes: number;
}

/** The last segment's calls and tokens, counted on from where an earlier process stopped. */
export async function tallyOf(session: Session, state: SharedState): Promise<Tallied> {
  const saved = await readTally(state, session.id);
  const resumed = saved && { ...saved.bookmark, fold: new Tally(saved.context, saved) };
  const begin = ({ lastUsage }: Earlier): Tally => new Tally(contextAtStart(lastUsage));
  const tail = new Tail(session.path, begin, { lastSegment: {}, resumed });
  const tally = await tail.read();
  const { context, callIds, replyIds, tokens } = tally;
  const { bookmark } = tail;
  if (bookmark && bookmark.offset - (tally === resumed?.fold ? resumed.offset : 0) > REREAD_BYTES)
    await saveTally(state, session.id, { bookmark, context, callIds: [...callIds], replyIds: [...replyIds], tokens });
  return { context, calls: callIds.size, tokens, segmentBytes: tail.offset - context.offset };
}
