import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseSummary } from '../document/parse';
import type { Summary } from '../document/summary';
import { ifPresent, listFolder } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { cannotRead, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { dateOf } from './dating';
import { parseSnapshot, type SnapshotFacts } from './format';
import { claudeSummaryPath, CURRENT, isMarkdown, localSummaryPath, snapshotsFolder, timeInName } from './names';
import { copiesFolderOf } from './worktree-copies';

export interface SnapshotFolder {
  path: string;
  /** Where its snapshots are restored to, and their key files are sought. */
  project: string;
  /** Set for the copies of a worktree that is gone: its name. */
  removedWorktree?: string;
}

export interface Snapshot {
  name: string;
  path: string;
  project: string;
  time: Date;
  /** When its file was last written, in milliseconds. */
  modified: number;
  facts: SnapshotFacts;
  /** The text below the front matter, or why it was not read. */
  content: { markdown: string; summary: Summary | undefined } | { problem: string };
}

export function isCurrent({ name }: Snapshot): boolean {
  return name === CURRENT;
}

/** Only dated snapshots grow old: never `current.md`, or a file that someone named. A copy's name tells its age. */
export function wasMadeBefore({ name, time }: Snapshot, limit: number): boolean {
  return Math.max(time.getTime(), timeInName(name)?.getTime() ?? Infinity) < limit;
}

export function summaryOf({ content }: Snapshot): Summary | undefined {
  return 'summary' in content ? content.summary : undefined;
}

export function markdownOf({ content }: Snapshot): string {
  if ('problem' in content) throw new Problem(content.problem);
  return content.markdown;
}

export function folderOf(project: string): SnapshotFolder {
  return { path: snapshotsFolder(project), project };
}

export function readSnapshot(project: string, name: string): Promise<Snapshot | undefined> {
  return snapshotAt(join(snapshotsFolder(project), name), project);
}

/** `undefined` if there is no such file. One that cannot be read is still a snapshot, with its problem. */
export async function snapshotAt(path: string, project: string): Promise<Snapshot | undefined> {
  const name = basename(path);
  const stats = await ifPresent(stat(path)).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const unread = { name, path, project, time: timeInName(name) ?? stats.mtime, modified: stats.mtimeMs, facts: {} };
  try {
    const text = await readExactly(path, name);
    if (text === undefined) return undefined;
    const { facts, markdown } = parseSnapshot(text);
    const time = dateOf(name, facts, markdown) ?? stats.mtime;
    return { ...unread, time, facts, content: { markdown, summary: parseSummary(markdown) } };
  } catch (error) {
    return { ...unread, content: { problem: cannotRead(name, error).message } };
  }
}

/** Whether a file comes from the save with these facts. It may have been edited since. */
export async function holdsSave(project: string, name: string, { session, time }: SnapshotFacts): Promise<boolean> {
  const { facts } = (await readSnapshot(project, name)) ?? {};
  return facts !== undefined && facts.session === session && facts.time === time;
}

export function listSnapshots(project: string): Promise<Snapshot[]> {
  return snapshotsIn(folderOf(project));
}

/** The current one, then the rest from the newest. */
export async function snapshotsIn({ path, project }: SnapshotFolder): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  for (const name of (await namesIn(path)).filter(isMarkdown)) {
    const snapshot = await snapshotAt(join(path, name), project);
    if (snapshot) snapshots.push(snapshot);
  }
  return snapshots.sort(
    (a, b) =>
      Number(isCurrent(b)) - Number(isCurrent(a)) ||
      b.time.getTime() - a.time.getTime() ||
      // Within one second, `-10` was saved after `-9`.
      b.name.length - a.name.length ||
      (b.name > a.name ? 1 : -1),
  );
}

/** A project's snapshots whose files were written after a moment, the last written first. No other is opened. */
export async function snapshotsWrittenAfter(project: string, moment: number): Promise<Snapshot[]> {
  const folder = snapshotsFolder(project);
  const found = (await namesIn(folder)).filter(isMarkdown).map(async (name) => {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    return ((stats?.mtimeMs ?? 0) > moment && (await readSnapshot(project, name))) || [];
  });
  return (await Promise.all(found)).flat().sort((a, b) => b.modified - a.modified);
}

export function findSnapshot(project: string, name: string): Promise<Snapshot> {
  return findIn(folderOf(project), name);
}

export async function findIn(folder: SnapshotFolder, name: string): Promise<Snapshot> {
  const snapshot = await snapshotNamed(folder, name);
  if (!snapshot) throw new Problem(t('There is no snapshot {0} in {1}.', name, folder.path));
  return snapshot;
}

/** By its file name, with or without `.md`, in any letter case. */
export async function snapshotNamed({ path, project }: SnapshotFolder, name: string): Promise<Snapshot | undefined> {
  const names = await namesIn(path);
  const wanted = [name, `${name}.md`];
  const match =
    names.find((file) => wanted.includes(file)) ??
    names.find((file) => wanted.some((one) => one.toLowerCase() === file.toLowerCase()));
  return match === undefined ? undefined : snapshotAt(join(path, match), project);
}

/** Every file that goes when a snapshot is deleted: itself, the texts kept beside it, and a worktree's copies. */
export async function filesOf({ path, name, project }: Snapshot): Promise<string[]> {
  const copies = path === join(snapshotsFolder(project), name) ? await copiesFolderOf(project) : undefined;
  return [path, ...(copies === undefined ? [] : [join(copies, name)])].flatMap((one) => {
    const files = [one, claudeSummaryPath(one)].filter(existsSync);
    for (let nth = 1; existsSync(localSummaryPath(one, nth)); nth++) files.push(localSummaryPath(one, nth));
    return files;
  });
}

function namesIn(folder: string): Promise<string[]> {
  return listFolder(folder).catch((error: unknown) => Promise.reject(cannotRead(folder, error)));
}
