import * as z from 'zod/mini';
import { pathKey } from './path-key';
import type { SharedState } from './shared-state';

const FOLDER = 'guarded';

const percent = z.union([z.number(), z.literal('off')]);
const choices = z.object({
  percent: z.optional(z.object({ value: percent, setting: percent })),
  window: z.optional(z.object({ value: z.number(), setting: z.number() })),
});

/** The flags that the guard was turned on with, each beside the setting that it overrode. */
export type Choices = z.infer<typeof choices>;

const guardedFile = z.object({
  path: z.string(),
  /** When the guard was last turned on. */
  time: z.optional(z.string()),
  /** The file without the guard. Missing if the guard created it. */
  original: z.optional(z.string()),
  /** The values that the guard gave each variable. Any other value is the user's. */
  env: z.record(z.string(), z.array(z.string())),
  choices: z.optional(choices),
  /** What was added to the `.gitignore` beside it. */
  ignoreLines: z.optional(z.string()),
  madeFolder: z.optional(z.boolean()),
  /** The user has been told that its project is gone. It is kept in case the project was only moved. */
  isLost: z.optional(z.boolean()),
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

export function markLost(state: SharedState, file: GuardedFile): Promise<void> {
  return state.write([FOLDER, pathKey(file.path)], { ...file, isLost: true });
}

export function forgetGuardedFile(state: SharedState, path: string): Promise<void> {
  return state.remove([FOLDER, pathKey(path)]);
}
