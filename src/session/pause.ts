import { freeableTokens } from './context';
import type { SessionStatus } from './status';

const ADVISED_FROM_TOKENS = 100_000;

/** When the prompt cache expires at the latest. It is unknown unless a reply has named the cache's lifetime. */
export function cacheExpiry({ segment: { cache } }: SessionStatus): Date | undefined {
  const time = Date.parse(cache?.usedAt ?? '') + (cache?.lifetimeMs ?? NaN);
  return Number.isNaN(time) ? undefined : new Date(time);
}

/** `false` promises nothing: the cache can be lost earlier in ways that no transcript shows. */
export function isCacheExpired(status: SessionStatus, now: number): boolean {
  const { lastPrompt, turnEnd, cache } = status.segment;
  // A prompt that still waits for its reply is filling the cache again.
  const isBeingFilled = !turnEnd && Date.parse(lastPrompt?.timestamp ?? '') + (cache?.lifetimeMs ?? 0) > now;
  return !isBeingFilled && (cacheExpiry(status)?.getTime() ?? Infinity) <= now;
}

/** What the next request would read without the cache, once that is a lot. `fresh` is an estimate, if there is one. */
export function tokensAfterPause(
  status: SessionStatus,
  now: number,
): { goingOn: number; fresh: number | undefined } | undefined {
  const { tokens } = status.health.context;
  if (tokens === null || tokens < ADVISED_FROM_TOKENS || !isCacheExpired(status, now)) return undefined;
  const freed = freeableTokens(status.segment);
  // A first request that was this large already tells nothing of a fresh session's.
  return { goingOn: tokens, fresh: freed ? tokens - freed : undefined };
}
