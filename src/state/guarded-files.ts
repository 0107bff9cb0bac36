import * as z from 'zod/mini';
import { pathKey } from './path-key';
import type { SharedState } from './shared-state';

const FOLDER = 'guarded';

const guardedFile = z.object({
  path: z.string(),
  /** When the guard was last turned on. */
  time: z.optional(z.string()),
  /** The file without the guard. Missing if the guard created it. */
  original: z.optional(z.string()),
  /** The values that the guard gave each variable. Any other value is the user's. */
  env: z.record(z.string(), z.array(z.string())),
  /** What was added to the `.gitignore` beside it. */
  ignoreLines: z.optional(z.string()),
  madeFolder: z.optional(z.boolean()),
});

/** What turning the guard off needs to know of a settings file. */
export type GuardedFile = z.infer<typeof guardedFile>;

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
