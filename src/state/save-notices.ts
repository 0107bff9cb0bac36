import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import * as z from 'zod/mini';
import { pathKey, realFolder } from './path-key';
import type { Key, SharedState } from './shared-state';

const FOLDER = 'save-notices';
const IGNORE_LINES = 'ignore-lines';

const saveNotice = z.object({
  kind: z.enum(['notSaved', 'notCopied', 'tracked', 'ignored', 'notIgnored']),
  /** The ignore file that it is about. */
  file: z.optional(z.string()),
  cause: z.optional(z.string()),
});

/** What a save has to tell once. It is stored, since the hook that saves cannot speak to the user. */
export type SaveNotice = z.infer<typeof saveNotice>;

async function projectKey(project: string): Promise<Key> {
  return [FOLDER, pathKey(await realFolder(project))];
}

async function keyOf(project: string, { kind, file }: SaveNotice): Promise<Key> {
  return [...(await projectKey(project)), file === undefined ? kind : `${kind}-${pathKey(file)}`];
}

export async function leaveSaveNotice(state: SharedState, project: string, notice: SaveNotice): Promise<void> {
  // A line is added to a file only once, so this is another file at the same path, as in a new worktree.
  if (notice.kind === 'ignored') await withdrawSaveNotice(state, project, notice);
  const key = await keyOf(project, notice);
  if (!(await state.read(key, saveNotice))) await state.write(key, notice);
}

/** For a trouble that is over, so that it is told again if it returns. */
export async function withdrawSaveNotice(state: SharedState, project: string, notice: SaveNotice): Promise<void> {
  const key = await keyOf(project, notice);
  if (!(await state.read(key, saveNotice))) return;
  await state.remove(key);
  await rm(claimPath(state, key), { force: true });
}

/** Those that nobody has told yet. Each goes to one caller. */
export async function claimSaveNotices(state: SharedState, project: string): Promise<SaveNotice[]> {
  const folder = await projectKey(project);
  const notices = [];
  for (const name of await state.list(folder)) {
    const notice = await state.read([...folder, name], saveNotice);
    if (notice && (await state.claim([...folder, name]))) notices.push(notice);
  }
  return notices;
}

/** Runs `add` once for good for an ignore file, unless it fails. Tells whether it ran. */
export async function addLineOnce(state: SharedState, fileId: string, add: () => Promise<void>): Promise<boolean> {
  const key = [IGNORE_LINES, pathKey(fileId)];
  // With no state to remember it in, the line is still added.
  if (!(await state.claim(key).catch(() => true))) return false;
  try {
    await add();
    return true;
  } catch (error) {
    await rm(claimPath(state, key), { force: true });
    throw error;
  }
}

export function wasLineAdded(state: SharedState, fileId: string): boolean {
  return existsSync(claimPath(state, [IGNORE_LINES, pathKey(fileId)]));
}

function claimPath(state: SharedState, key: Key): string {
  return `${state.pathOf(key)}.claim`;
}
