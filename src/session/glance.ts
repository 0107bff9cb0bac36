import { readSettingsLayers } from '../claude/settings';
import { assessCalls, type Health } from '../health/assess';
import { thresholdsOf } from '../health/thresholds';
import { readReportedContext } from '../state/reported-context';
import { freeableTokens, windowOf } from './context';
import type { Session } from './session';
import type { Setup } from './setup';
import { readStatus, type SessionStatus } from './status';
import { tallyOf } from './tally';

export interface Glance {
  health: Health;
  segmentId: string;
  /** About how many tokens a compaction would free. */
  freeable: number | undefined;
  /** For a health that holds only the tool calls and the context, the size of the segment that was not read in full. */
  unreadBytes?: number;
}

/**
 * Enough of a session's health for its light and its headline. A long segment is red by its tool calls alone, and then
 * no other metric is computed.
 */
export async function readGlance(session: Session, setup: Setup, reportedContext?: number): Promise<Glance> {
  const [settings, reported, { context, calls, tokens, segmentBytes }] = await Promise.all([
    readSettingsLayers(setup.configFolder, session.project),
    readReportedContext(setup.state, session.id),
    tallyOf(session, setup.state),
  ]);
  const window = windowOf(context, { setup, settings, reported, reportedContext });
  const health = assessCalls(calls, tokens, thresholdsOf(setup.preferences), window?.tokens ?? null);
  if (health.counts[0]?.level !== 'red') return readInFull(session, setup, reportedContext);
  return { health, segmentId: context.id, freeable: freeableTokens(context), unreadBytes: segmentBytes };
}

export async function readInFull(session: Session, setup: Setup, reportedContext?: number): Promise<Glance> {
  return glanceAt(await readStatus(session, setup, { reportedContext }));
}

export function glanceAt({ health, segment }: SessionStatus): Glance {
  return { health, segmentId: segment.id, freeable: freeableTokens(segment) };
}
