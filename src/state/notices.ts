import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Health } from '../health/assess';
import { asksToCompact } from '../health/notice';
import { thresholdsOf, type ThresholdChoices } from '../health/thresholds';
import type { SharedState } from './shared-state';

const DEFAULT_CHOICES: ThresholdChoices = { preset: 'strict', limits: {}, switchedOff: [] };

/**
 * Whether this process is the one to tell the user of a session's level: once for each level in a segment, in one
 * place. A red context counts as a level of its own, and a red that comes too early to compact does not use up the
 * question. New limits start the count again.
 */
export async function claimNotice(
  { state, preferences }: { state: SharedState; preferences: ThresholdChoices },
  sessionId: string,
  { segmentId, health, freeable }: { segmentId: string; health: Health; freeable: number | undefined },
): Promise<boolean> {
  if (health.level === 'green' || (await isMuted(state, sessionId))) return false;
  const reds = [...(health.level === 'red' ? ['red'] : []), ...(health.context.level === 'red' ? ['context'] : [])];
  const levels = ['yellow', ...reds.map((red) => `early-${red}`), ...(asksToCompact(health, freeable) ? reds : [])];
  const limits = limitsSuffix(preferences);
  // The highest level decides. Those below it are used up, so that a level that falls back is not announced.
  const claims = await Promise.all(
    levels.map((level) => claimOnce(state, sessionId, `${segmentId}-${level}${limits}`)),
  );
  return claims.at(-1) ?? false;
}

/** The default limits have none, as in the claims that an older release left. */
function limitsSuffix(choices: ThresholdChoices): string {
  const chosen = JSON.stringify(thresholdsOf(choices));
  if (chosen === JSON.stringify(thresholdsOf(DEFAULT_CHOICES))) return '';
  return `-${createHash('sha256').update(chosen).digest('hex').slice(0, 8)}`;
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
