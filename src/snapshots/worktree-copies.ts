import { existsSync } from 'node:fs';
import { cp, link, lstat } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { ifPresent, listFolder } from '../files/if-present';
import { renameFile } from '../files/while-held';
import { cannotWrite } from '../l10n/problem';
import { checkoutOf, worktreesOf, type Checkout } from '../files/checkout';
import { isMarkdown, snapshotsFolder, SUBFOLDERS } from './names';
import { makeFolder, prepareFolder, withDraft } from './private-files';

// A worktree's snapshots lie in the worktree, where Claude may read them, and go when it is removed.
// So each has a copy in the repository's own snapshots folder.

const TIME_IN_ID = /^\d{13}-/;

export function worktreesFolder(repository: string): string {
  return join(snapshotsFolder(repository), SUBFOLDERS.worktrees);
}

/** Where a project's snapshots are copied to, if it lies in a linked worktree. */
export async function copiesFolderOf(project: string): Promise<string | undefined> {
  const checkout = await checkoutOf(project);
  if (checkout?.worktreeId === undefined) return undefined;
  const subfolders = relative(checkout.top, project).split(sep).filter(Boolean);
  return join(worktreesFolder(checkout.repository), [checkout.worktreeId, ...subfolders].join('+'));
}

/** Copies a worktree's snapshots, now and at each later write. */
export async function startCopies(project: string): Promise<void> {
  const copies = await copiesFolderOf(project);
  if (copies === undefined) return;
  try {
    await prepareFolder(dirname(dirname(copies)));
    await makeFolder(copies);
    await updateCopies(project);
  } catch (error) {
    throw cannotWrite(copies, error);
  }
}

/** It never deletes a copy, since a worktree that is being removed loses its files one by one. */
export async function updateCopies(project: string): Promise<void> {
  const copies = await copiesFolderOf(project);
  if (copies === undefined || !existsSync(copies)) return;
  for (const subfolder of ['', SUBFOLDERS.claude, SUBFOLDERS.local]) {
    const folder = join(snapshotsFolder(project), subfolder);
    for (const name of (await listFolder(folder)).filter(isMarkdown))
      await ifPresent(updateCopy(join(folder, name), join(copies, subfolder, name)));
  }
}

async function updateCopy(path: string, copy: string): Promise<void> {
  const [original, copied] = await Promise.all([lstat(path), ifPresent(lstat(copy))]);
  const isUpToDate = copied?.size === original.size && Math.abs(copied.mtimeMs - original.mtimeMs) < 1;
  if (isUpToDate || !original.isFile()) return;
  await withDraft(dirname(copy), async (draft) => {
    // A hard link takes no room, and has an edit at once. It cannot reach another drive.
    await link(path, draft).catch(() => cp(path, draft, { preserveTimestamps: true }));
    await renameFile(draft, copy);
  });
}

/** The folders of copies in a repository, newest first. */
export async function copiesFoldersIn(repository: string): Promise<string[]> {
  const folder = worktreesFolder(repository);
  const names = (await listFolder(folder)).filter((name) => TIME_IN_ID.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** Those whose worktree is gone. `name` is the worktree's, with any subfolder. */
export async function copiesOfRemovedWorktrees(checkout: Checkout): Promise<{ path: string; name: string }[]> {
  const present = await worktreesOf(checkout);
  return (await copiesFoldersIn(checkout.repository).catch(() => []))
    .filter((path) => !present.some(({ id }) => `${basename(path)}+`.startsWith(`${id}+`)))
    .map((path) => ({ path, name: basename(path).replace(TIME_IN_ID, '').replaceAll('+', '/') }));
}
