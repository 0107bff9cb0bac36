import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { registeredWorktrees } from '../files/checkout';
import { listFolder } from '../files/if-present';
import { isWithin } from '../text/paths';
import type { Origin } from '../transcript/origin';

const LONGEST_NAME = 200;
/** How a name begins that was made from `/home` or `C:\Users`. */
const MADE_FROM_PATH = /^(?:[A-Za-z]-)?-/;

export interface TranscriptFile {
  path: string;
  modified: number;
  size: number;
}

export function projectsFolder(configFolder: string): string {
  return join(configFolder, 'projects');
}

/** The name that Claude Code gives the folder of the transcripts begun in `folder`. */
export function projectFolderName(folder: string): string {
  const name = folder.replace(/[^A-Za-z0-9]/g, '-');
  if (name.length <= LONGEST_NAME) return name;
  let hash = 0;
  for (let at = 0; at < folder.length; at++) hash = (hash * 31 + folder.charCodeAt(at)) | 0;
  return `${name.slice(0, LONGEST_NAME)}-${Math.abs(hash).toString(36)}`;
}

/** On macOS, Claude Code may have spelled an accented or Korean letter in either way, and the names then differ. */
export function projectFolderNames(folder: string): string[] {
  return [...new Set([folder, folder.normalize('NFC'), folder.normalize('NFD')].map(projectFolderName))];
}

/** Whether a transcript lies with those that began in `folder`. */
export function isFiledUnder(path: string, folder: string): boolean {
  const filed = basename(dirname(path)).toLowerCase();
  return projectFolderNames(folder).some((name) => name.toLowerCase() === filed);
}

export function transcriptPath(configFolder: string, folder: string, sessionId: string): string {
  return join(projectsFolder(configFolder), projectFolderName(folder), `${sessionId}.jsonl`);
}

/** The transcript of a session, in whichever project it lies. */
export async function findTranscript(configFolder: string, sessionId: string): Promise<string | undefined> {
  const folder = projectsFolder(configFolder);
  const names = /^[\w-]+$/.test(sessionId) ? await listFolder(folder) : [];
  return names.map((name) => join(folder, name, `${sessionId}.jsonl`)).find(existsSync);
}

/** The folders themselves, their real paths and their git worktrees: wherever a session of theirs may have begun. */
export async function rootsOf(folders: string[]): Promise<string[]> {
  const roots = await Promise.all(
    folders.map(async (folder) => [
      folder,
      await realpath(folder).catch(() => folder),
      ...(await registeredWorktrees(join(folder, '.git'))).map(({ top }) => top),
    ]),
  );
  return [...new Set(roots.flat())];
}

/**
 * The folders whose name allows them to hold sessions of these roots or their subfolders. One that the user has named,
 * with `CLAUDE_CODE_PROJECT_DIR_NAME`, may hold any project's.
 */
export async function candidateFolders(configFolder: string, roots: string[]): Promise<string[]> {
  const prefixes = roots
    .flatMap(projectFolderNames)
    .map((name) => name.slice(0, LONGEST_NAME).toLowerCase().replace(/-$/, ''));
  const names = await listFolder(projectsFolder(configFolder)).catch(() => []);
  return names
    .filter(
      (name) =>
        !MADE_FROM_PATH.test(name) ||
        prefixes.some(
          (prefix) =>
            `${name.toLowerCase()}-`.startsWith(`${prefix}-`) ||
            (prefix.length >= LONGEST_NAME - 1 && name.toLowerCase().startsWith(prefix)),
        ),
    )
    .map((name) => join(projectsFolder(configFolder), name));
}

/** Some versions keep subagents' transcripts beside the sessions'. */
export function isTranscriptName(name: string): boolean {
  return name.endsWith('.jsonl') && !name.startsWith('agent-');
}

export async function transcriptNamesIn(folder: string): Promise<string[]> {
  return (await listFolder(folder).catch(() => [])).filter(isTranscriptName);
}

export async function statTranscript(path: string): Promise<TranscriptFile | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? { path, modified: stats.mtimeMs, size: stats.size } : undefined;
}

/** Newest first. */
export async function transcriptsIn(folders: string[]): Promise<TranscriptFile[]> {
  const paths = await Promise.all(
    folders.map(async (folder) => (await transcriptNamesIn(folder)).map((name) => join(folder, name))),
  );
  const files = await Promise.all(paths.flat().map(statTranscript));
  return files.filter((file) => file !== undefined).sort((a, b) => b.modified - a.modified);
}

/** The folder among the roots in which a transcript began, if any. Names collide, so its own record decides. */
export function projectOf(path: string, origin: Origin | undefined, roots: string[]): string | undefined {
  if (origin?.isSidechain) return undefined;
  const recorded = origin && roots.some((root) => isWithin(root, origin.cwd)) ? origin.cwd : undefined;
  if (origin && isFiledUnder(path, origin.cwd)) return recorded;
  // The record names another folder after a move, or in a fork that opens after a `cd`.
  return roots.find((root) => isFiledUnder(path, root)) ?? recorded;
}
