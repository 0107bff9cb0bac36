import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parseSummary } from '../document/parse';
import type { Summary } from '../document/summary';
import { ifPresent, listFolder } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { cannotRead, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { parseSnapshot, type SnapshotFacts } from './format';
import { CURRENT, snapshotsFolder, timeInName } from './names';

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

export function summaryOf({ content }: Snapshot): Summary | undefined {
  return 'summary' in content ? content.summary : undefined;
}

export function markdownOf({ content }: Snapshot): string {
  if ('problem' in content) throw new Problem(content.problem);
  return content.markdown;
}

/** `undefined` if there is no such file. One that cannot be read is still a snapshot, with its problem. */
export async function readSnapshot(project: string, name: string): Promise<Snapshot | undefined> {
  const path = join(snapshotsFolder(project), name);
  const stats = await ifPresent(stat(path)).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const unread = { name, path, project, time: timeInName(name) ?? stats.mtime, modified: stats.mtimeMs, facts: {} };
  try {
    const text = await readExactly(path, name);
    if (text === undefined) return undefined;
    const { facts, markdown } = parseSnapshot(text);
    const time = facts.time === undefined ? unread.time : new Date(facts.time);
    return { ...unread, time, facts, content: { markdown, summary: parseSummary(markdown) } };
  } catch (error) {
    return { ...unread, content: { problem: cannotRead(name, error).message } };
  }
}

/** The current one, then the rest from the newest. */
export async function listSnapshots(project: string): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  for (const name of (await namesIn(project)).filter((candidate) => /\.md$/i.test(candidate))) {
    const snapshot = await readSnapshot(project, name);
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

/** By its file name, with or without `.md`, in any letter case. */
export async function findSnapshot(project: string, name: string): Promise<Snapshot> {
  const names = await namesIn(project);
  const wanted = [name, `${name}.md`];
  const match =
    names.find((file) => wanted.includes(file)) ??
    names.find((file) => wanted.some((one) => one.toLowerCase() === file.toLowerCase()));
  const snapshot = match === undefined ? undefined : await readSnapshot(project, match);
  if (!snapshot) throw new Problem(t('There is no snapshot {0} in {1}.', name, snapshotsFolder(project)));
  return snapshot;
}

function namesIn(project: string): Promise<string[]> {
  const folder = snapshotsFolder(project);
  return listFolder(folder).catch((error: unknown) => Promise.reject(cannotRead(folder, error)));
}
