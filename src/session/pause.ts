import type { SessionStatus } from './status';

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
