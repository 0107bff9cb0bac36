import * as v from 'valibot';
import { pathKey } from './path-key';
import type { SharedState } from './shared-state';

const FOLDER = 'guarded';

const guardedFile = v.object({
  path: v.string(),
  /** When the guard was last turned on. */
  time: v.optional(v.string()),
  /** The file without the guard. Missing if the guard created it. */
  original: v.optional(v.string()),
  /** The values that the guard gave each variable. Any other value is the user's. */
  env: v.record(v.string(), v.array(v.string())),
  /** What was added to the `.gitignore` beside it. */
  ignoreLines: v.optional(v.string()),
  madeFolder: v.optional(v.boolean()),
});

/** What turning the guard off needs to know of a settings file. */
export type GuardedFile = v.InferOutput<typeof guardedFile>;

export function readGuardedFile(state: SharedState, path: string): Promise<GuardedFile | undefined> {
  return state.read([FOLDER, pathKey(path)], guardedFile);
}

export async function guardedFiles(state: SharedState): Promise<GuardedFile[]> {
  const files = await Promise.all((await state.list([FOLDER])).map((name) => state.read([FOLDER, name], guardedFile)));
  return files.filter((file) => file !== undefined);
}

export function rememberGuardedFile(state: SharedState, file: GuardedFile): Promise<void> {
  return state.write([FOLDER, pathKey(file.path)], { ...file, time: new Date().toISOString() });
}

export function forgetGuardedFile(state: SharedState, path: string): Promise<void> {
  return state.remove([FOLDER, pathKey(path)]);
}
