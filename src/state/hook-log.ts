import * as z from 'zod/mini';
import { date } from '../text/fields';
import { guardedFiles } from './guarded-files';
import type { SharedState } from './shared-state';

const LOG = 'hook-log';
const MOST_KEPT = 20;
const RECENT_MS = 24 * 60 * 60 * 1000;

const failure = z.object({ time: date, event: z.string(), cause: z.string() });
export type HookFailure = z.infer<typeof failure>;

// One file for each failure, because several hooks run at once.
export async function logHookFailure(state: SharedState, entry: HookFailure): Promise<void> {
  await state.write([LOG, `${entry.time.getTime()}-${process.pid}`], entry);
  for (const name of (await state.list([LOG])).slice(0, -MOST_KEPT)) await state.remove([LOG, name]);
}

export async function lastHookFailure(state: SharedState): Promise<HookFailure | undefined> {
  const name = (await state.list([LOG]).catch(() => [])).at(-1);
  return name === undefined ? undefined : state.read([LOG, name], failure).catch(() => undefined);
}

/** A failure counts against the guard for a day, or until the guard is turned on again. */
export async function stillCounts(state: SharedState, { time }: HookFailure): Promise<boolean> {
  const turnedOn = (await guardedFiles(state)).map((file) => Date.parse(file.time ?? '') || 0);
  return time.getTime() > Math.max(Date.now() - RECENT_MS, ...turnedOn);
}
