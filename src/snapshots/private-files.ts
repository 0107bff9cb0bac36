import { chmod, constants, copyFile, link, lstat, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ifPresent } from '../files/if-present';
import { renameFile } from '../files/while-held';
import { codeOf } from '../l10n/problem';
import { CURRENT, timeInName } from './names';

const OWNER_ONLY = { folder: 0o700, file: 0o600 };
const GROUP_AND_OTHERS = 0o077;
const DRAFT = /^\.\d+-[a-z\d]*\.tmp$/;

export function isDraft(name: string): boolean {
  return DRAFT.test(name);
}

/** Makes a snapshots folder that git ignores and that only its owner can read. */
export async function prepareFolder(folder: string): Promise<void> {
  await makeFolder(folder);
  // A drive with no permissions, or another user's folder, must not cost the snapshot.
  await closeToOthers(folder).catch(() => undefined);
  const ignore = join(folder, '.gitignore');
  if (!(await ifPresent(lstat(ignore)))) await replaceFile(ignore, Buffer.from('*\n'));
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: OWNER_ONLY.folder });
}

/** For a folder that an earlier release or another tool made. Links are not followed. */
async function closeToOthers(path: string): Promise<void> {
  const stats = await lstat(path);
  if (stats.isSymbolicLink() || (stats.mode & GROUP_AND_OTHERS) === 0) return;
  await chmod(path, stats.mode & OWNER_ONLY.folder);
  for (const entry of stats.isDirectory() ? await readdir(path, { withFileTypes: true }) : [])
    if (entry.isDirectory() || entry.name === CURRENT || timeInName(entry.name))
      await closeToOthers(join(path, entry.name));
}

/** A rename replaces a symbolic link, where a write would follow it out of the folder. */
export function replaceFile(path: string, bytes: Buffer): Promise<void> {
  return withDraft(dirname(path), async (draft) => {
    await fill(draft, bytes);
    await renameFile(draft, path);
  });
}

/** Writes a new file at the first of its paths that is free, and gives that path. */
export function addFile(pathOf: (nth: number) => string, bytes: Buffer): Promise<string> {
  return withDraft(dirname(pathOf(1)), async (draft) => {
    await fill(draft, bytes);
    for (let nth = 1; ; nth++) if (await publish(draft, pathOf(nth))) return pathOf(nth);
  });
}

/** Lends a hidden name in a folder, so that a file can appear there whole. */
export async function withDraft<T>(folder: string, use: (draft: string) => Promise<T>): Promise<T> {
  const draft = join(folder, `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  await makeFolder(folder);
  try {
    return await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

function fill(draft: string, bytes: Buffer): Promise<void> {
  return writeFile(draft, bytes, { flag: 'wx', flush: true, mode: OWNER_ONLY.file });
}

/** Gives the draft a name, unless that is taken. */
async function publish(draft: string, path: string): Promise<boolean> {
  try {
    // Some shared and removable drives have no hard links.
    await link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
