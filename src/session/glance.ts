import { readSettingsLayers } from '../claude/settings';
import { assessCalls, type Health } from '../health/assess';
import { thresholdsOf } from '../health/thresholds';
import { readReportedContext } from '../state/reported-context';
import type { Fold, TranscriptEvent } from '../transcript/events';
import { Tail } from '../transcript/tail';
import { contextAfter, noteContext, windowOf } from './context';
import type { Session } from './session';
import type { Setup } from './setup';

export interface Glance {
  health: Health;
  segmentId: string;
  /** For a health that holds only the tool calls and the context, the size of the segment that was not read in full. */
  unreadBytes?: number;
}

/** Counts a segment's tool calls and tokens, and nothing else. */
class Tally implements Fold {
  context = contextAfter(undefined);
  calls = 0;
  tokens: number | null = null;

  see(event: TranscriptEvent): void {
    if (event.kind === 'compaction') Object.assign(this, new Tally(), { context: contextAfter(event) });
    if (event.kind === 'toolCall') this.calls++;
    if (event.kind === 'usage') this.tokens = event.contextTokens;
    noteContext(this.context, event);
  }
}

/**
 * Enough of a session's health for its light and its headline. A long segment is red by its tool calls alone, and then
 * no other metric is computed.
 */
export async function readGlance(session: Session, setup: Setup, reportedContext?: number): Promise<Glance> {
  const tail = new Tail(session.path, () => new Tally(), { lastSegment: {}, withoutOutput: true });
  const [settings, reported, { context, calls, tokens }] = await Promise.all([
    readSettingsLayers(setup.configFolder, session.project),
    readReportedContext(setup.state, session.id),
    tail.read(),
  ]);
  const window = windowOf(context, { setup, settings, reported, reportedContext });
  const health = assessCalls(calls, tokens, thresholdsOf(setup.preferences), window?.tokens ?? null);
  if (health.counts[0]?.level !== 'red') return readInFull(session, setup, reportedContext);
  return { health, segmentId: context.id, unreadBytes: tail.offset - (context.opening?.at.offset ?? 0) };
}

export async function readInFull(session: Session, setup: Setup, reportedContext?: number): Promise<Glance> {
  const { health, segment } = await (await import('./status')).readStatus(session, setup, { reportedContext });
  return { health, segmentId: segment.id };
}
