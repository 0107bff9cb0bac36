import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '../text/paths';
import { listFolder, readText } from './if-present';

/** A git working tree. It is found from git's files, since a save runs in hooks and must be quick. */
export interface Checkout {
  top: string;
  /** The git folder that all working trees of the repository share. */
  gitFolder: string;
  /** The main working tree, or the git folder if there is none. It stays when a worktree goes. */
  repository: string;
  /** Set for a linked worktree: when it was made and its name, since names and paths are used again. */
  worktreeId: string | undefined;
}

/** A folder and those above it, nearest first. They end at `top`, if it is one of them. */
export function foldersUp(folder: string, top?: string): string[] {
  const parent = dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUp(parent, top)];
}

export async function checkoutOf(folder: string): Promise<Checkout | undefined> {
  const top = foldersUp(resolve(folder)).find((one) => existsSync(join(one, '.git')));
  if (top === undefined) return undefined;
  // In a worktree or a submodule, `.git` is a file that names the real folder.
  const link = await readText(join(top, '.git')).catch(() => undefined);
  const own = resolve(top, /^gitdir: (.+)/.exec(link ?? '')?.[1] ?? '.git');
  const worktreeId = await idOf(own);
  const gitFolder = worktreeId === undefined ? own : dirname(dirname(own));
  return { top, gitFolder, repository: basename(gitFolder) === '.git' ? dirname(gitFolder) : gitFolder, worktreeId };
}

/** The same, unless it is a repository of the home folder's own files. The folders below that are not one project. */
export async function projectCheckoutOf(folder: string): Promise<Checkout | undefined> {
  const checkout = await checkoutOf(folder);
  return checkout && isWithin(checkout.top, homedir()) ? undefined : checkout;
}

/** The top folder of the repository that holds a folder. For a linked worktree, that of the main one. */
export async function repositoryOf(folder: string): Promise<string | undefined> {
  const checkout = await checkoutOf(folder);
  return checkout?.worktreeId === undefined ? checkout?.top : dirname(checkout.gitFolder);
}

/** The linked worktrees that git has on record, each with its entry there. Their folders may be gone. */
export async function registeredWorktrees(gitFolder: string): Promise<{ top: string; entry: string }[]> {
  const registry = join(gitFolder, 'worktrees');
  const worktrees = [];
  for (const name of await listFolder(registry).catch(() => [])) {
    const entry = join(registry, name);
    const link = await readText(join(entry, 'gitdir')).catch(() => undefined);
    if (link) worktrees.push({ top: dirname(resolve(entry, link.trim())), entry });
  }
  return worktrees;
}

/** The linked worktrees of a repository that are still on disk. */
export async function worktreesOf({ gitFolder }: Checkout): Promise<{ top: string; id: string }[]> {
  const worktrees = [];
  for (const { top, entry } of await registeredWorktrees(gitFolder)) {
    const id = await idOf(entry);
    if (id && existsSync(top)) worktrees.push({ top, id });
  }
  return worktrees;
}

// Git writes `commondir` once, when it adds the worktree.
async function idOf(entry: string): Promise<string | undefined> {
  const stats = await stat(join(entry, 'commondir')).catch(() => undefined);
  return stats && `${Math.floor(stats.mtimeMs).toString().padStart(13, '0')}-${basename(entry)}`;
}
