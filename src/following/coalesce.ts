import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Makes `work` run once at a time, resting for `gapMs` in between. All calls that arrive meanwhile share the next
 * run, so each caller's promise is of a run that began after its call.
 */
export function coalesce<T>(work: () => Promise<T>, gapMs = 0): () => Promise<T> {
  let rested: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    const run = rested.then(() => {
      next = undefined;
      return work();
    });
    rested = run.catch(() => undefined).then(() => (gapMs > 0 ? sleep(gapMs) : undefined));
    return (next = run);
  };
}
