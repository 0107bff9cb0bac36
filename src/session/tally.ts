import type { SharedState } from '../state/shared-state';
import { readTally, saveTally, type Context } from '../state/tallies';
import type { Fold, TranscriptEvent } from '../transcript/events';
import { Tail } from '../transcript/tail';
import { contextAfter, noteContext } from './context';
import type { Session } from './session';

/** Up to here, reading the same bytes again costs less than writing down how far we came. */
const REREAD_BYTES = 128 * 1024;

/** Counts a segment's tool calls and tokens, and nothing else. */
class Tally implements Fold {
  constructor(
    public context: Context = contextAfter(undefined),
    readonly callIds = new Set<string>(),
    public tokens: number | null = null,
  ) {}

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction') {
      this.context = contextAfter(event);
      this.callIds.clear();
      this.tokens = null;
    }
    if (event.kind === 'toolCall') this.callIds.add(event.call.id);
    if (event.kind === 'usage') this.tokens = event.contextTokens;
    noteContext(this.context, event);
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
  const resumed = saved && { ...saved.bookmark, fold: new Tally(saved.context, new Set(saved.callIds), saved.tokens) };
  const tail = new Tail(session.path, () => new Tally(), { lastSegment: {}, withoutOutput: true, resumed });
  const tally = await tail.read();
  const { context, callIds, tokens } = tally;
  const { bookmark } = tail;
  if (bookmark && bookmark.offset - (tally === resumed?.fold ? resumed.offset : 0) > REREAD_BYTES)
    await saveTally(state, session.id, { bookmark, context, callIds: [...callIds], tokens });
  return { context, calls: callIds.size, tokens, segmentBytes: tail.offset - context.offset };
}
