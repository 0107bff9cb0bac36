import * as z from 'zod/mini';
import type { Health } from '../health/assess';
import type { SharedState } from './shared-state';

/**
 * Whether this process is the one to tell the user of a session's level: once for each level in a segment, in one
 * place. A red context counts as a level of its own.
 */
export async function claimNotice(
  state: SharedState,
  sessionId: string,
  segmentId: string,
  health: Health,
): Promise<boolean> {
  if (health.level === 'green' || (await isMuted(state, sessionId))) return false;
  const levels = [
    'yellow',
    ...(health.level === 'red' ? ['red'] : []),
    ...(health.context.level === 'red' ? ['context'] : []),
  ];
  // The highest level decides. Those below it are used up, so that a level that falls back is not announced.
  const claims = await Promise.all(levels.map((level) => claimOnce(state, sessionId, `${segmentId}-${level}`)));
  return claims.at(-1) ?? false;
}

/** Whether this process is the first to say `what` of a session or of another subject. */
export function claimOnce(state: SharedState, subject: string, what: string): Promise<boolean> {
  return state.claim(['notices', subject, what]);
}

export async function isMuted(state: SharedState, sessionId: string): Promise<boolean> {
  return (await state.read(['notices', sessionId, 'muted'], z.object({}))) !== undefined;
}

export function muteSession(state: SharedState, sessionId: string): Promise<void> {
  return state.write(['notices', sessionId, 'muted'], {});
}
