import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { goalOf } from '../document/summary';
import { readText } from '../files/if-present';
import { causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { restoreSnapshot } from '../session/handoff';
import { titledStatusReader } from '../session/name';
import { saveSnapshot, type Saved } from '../session/save';
import { takeSaveNotices, trackedNote } from '../session/save-notices';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { rootAround, snapshotFoldersUnder } from '../session/snapshot-folders';
import { summarise } from '../session/summarise';
import {
  findIn,
  folderOf,
  isCurrent,
  markdownOf,
  snapshotNamed,
  snapshotsIn,
  summaryOf,
  type Snapshot,
  type SnapshotFolder,
} from '../snapshots/catalog';
import { foldersUp } from '../files/checkout';
import { snapshotsFolder } from '../snapshots/names';
import { excerpt, printable } from '../text/excerpt';
import { localTime } from '../text/local-time';
import { columns } from '../views/columns';
import { overBudgetNote, snapshotGoal, snapshotLight, triggerName } from '../views/snapshots';
import { atMostOne, choiceOf, UsageError } from './arguments';
import { prepareDelivery, receiverNamed } from './handoff';
import { targetSession } from './target';

const OPTIONS = { json: { type: 'boolean' }, to: { type: 'string' } } as const;

interface Flags {
  json?: boolean;
  to?: string;
}
type Action = (argument: string | undefined, setup: Setup, flags: Flags) => Promise<void>;
const ACTIONS = { list, save, show, restore } satisfies Record<string, Action>;

export async function snapshots(args: string[], setup: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [name, ...rest] = positionals;
  const action: Action =
    ACTIONS[choiceOf('snapshots', name, Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) ?? 'list'];
  await action(atMostOne(rest), setup, values);
  return 0;
}

async function list(extra: string | undefined, setup: Setup, { json }: Flags): Promise<void> {
  if (extra !== undefined) throw new UsageError(t('"{0}" is one argument too many.', extra));
  const { near, far } = await foldersHere(setup);
  const all = await Promise.all(
    [...near, ...far].map(async (folder) => ({ folder, found: await snapshotsIn(folder) })),
  );
  const filled = all.filter(({ found }) => found.length > 0);
  if (json) {
    const entries = filled.flatMap(({ folder, found }) => found.map((snapshot) => toJson(snapshot, folder)));
    console.log(JSON.stringify(entries, null, 2));
    return;
  }
  const isOnlyHere = filled.every(({ folder }) => folder.path === snapshotsFolder(process.cwd()));
  const tables = filled.map(({ folder, found }) =>
    [...(isOnlyHere ? [] : [headingOf(folder)]), ...columns(found.map(toRow))].join('\n'),
  );
  console.log(printable(tables.join('\n\n')) || t('No snapshots yet. Save one with: context-guard snapshots save'));
}

/** The project's snapshot folders: those at and above the current folder, nearest first, and the rest. */
async function foldersHere({ state }: Setup): Promise<{ near: SnapshotFolder[]; far: SnapshotFolder[] }> {
  const root = await rootAround(process.cwd());
  const near = foldersUp(process.cwd(), root).map(folderOf);
  const all = await snapshotFoldersUnder(state, [root]);
  return { near, far: all.filter(({ path }) => !near.some((one) => one.path === path)) };
}

function headingOf({ path, removedWorktree }: SnapshotFolder): string {
  return `${removedWorktree === undefined ? fromHere(path) : t('{0} (removed worktree)', fromHere(path))}:`;
}

function toRow(snapshot: Snapshot): string[] {
  const { day, clock } = localTime(snapshot.time);
  return [
    snapshot.name,
    `${day} ${clock}`,
    snapshotLight(snapshot),
    triggerName(snapshot) ?? '',
    excerpt(snapshot.facts.branch ?? '', 40),
    excerpt(snapshot.facts.title ?? '', 40),
    snapshotGoal(snapshot),
  ];
}

function toJson(snapshot: Snapshot, { project, removedWorktree }: SnapshotFolder): object {
  const { name, path, time, facts, content } = snapshot;
  return {
    name,
    path,
    project,
    removedWorktree: removedWorktree ?? null,
    isCurrent: isCurrent(snapshot),
    time: time.toISOString(),
    sessionId: facts.session ?? null,
    title: facts.title ?? null,
    branch: facts.branch ?? null,
    trigger: facts.trigger ?? null,
    level: facts.level ?? null,
    goal: goalOf(summaryOf(snapshot)) ?? null,
    problem: 'problem' in content ? content.problem : null,
  };
}

async function save(file: string | undefined, setup: Setup): Promise<void> {
  const { id, path } = await targetSession(file, setup);
  // The current folder serves a transcript that has no project on this machine.
  const session = new Session(id, path, process.cwd());
  const status = await titledStatusReader(session)(setup);
  const { markdown, isOverBudget, problems } = await summarise(session, setup);
  const saved = await saveSnapshot(status, setup, markdown, 'save');
  for (const problem of problems) console.error(problem);
  if (isOverBudget) console.error(overBudgetNote());
  report(saved, await takeSaveNotices(setup.state, session));
  console.log(fromHere(saved.path));
}

async function show(name: string | undefined, setup: Setup): Promise<void> {
  const snapshot = await named(name, setup);
  // This refuses, with the cause, a file that is too large or is not text.
  markdownOf(snapshot);
  console.log(printable((await readText(snapshot.path)) ?? '').trimEnd());
}

async function restore(name: string | undefined, setup: Setup, { to }: Flags): Promise<void> {
  const snapshot = await named(name, setup);
  const chosen = await receiverNamed(to, snapshot.project, setup);
  const restored = await restoreSnapshot(snapshot, setup);
  const { handoff } = restored;
  report(restored, restored.isCurrentTracked ? [trackedNote()] : []);
  const sentences = [
    t('Restored {0}.', snapshot.name),
    await prepareDelivery(setup, handoff, snapshot.path, chosen),
    handoff.wentOn &&
      t(
        'The session went on after this snapshot. For the latest state, run: context-guard handoff {0}',
        handoff.wentOn.id,
      ),
  ];
  console.error(printable(sentences.filter(Boolean).join(' ')));
  console.log(handoff.text);
}

/** By its path, or by its name in the nearest folder that has it. No file outside a snapshots folder is taken. */
async function named(name: string | undefined, setup: Setup): Promise<Snapshot> {
  if (name === undefined) throw new UsageError(t('The name of a snapshot is needed.'));
  const { near, far } = await foldersHere(setup);
  if (basename(name) !== name) {
    // The path may have been printed in a folder above this one.
    const path = near.map(({ project }) => resolve(project, dirname(name))).find(existsSync) ?? '';
    const folder = [...near, ...far, folderOf(resolve(path, '../..'))].find((one) => one.path === path);
    if (folder) return findIn(folder, basename(name));
  }
  const matchesIn = async (folders: SnapshotFolder[]): Promise<Snapshot[]> =>
    (await Promise.all(folders.map((folder) => snapshotNamed(folder, name)))).filter((one) => one !== undefined);
  const [nearest] = await matchesIn(near);
  const matches = nearest ? [nearest] : await matchesIn(far);
  if (matches.length > 1) {
    const paths = matches.map(({ path }) => fromHere(path)).join(', ');
    throw new Problem(t('Several snapshots are called {0}. Give the path of one: {1}', name, paths));
  }
  if (!matches[0]) throw new Problem(t('There is no snapshot {0} in {1}.', name, near.at(-1)?.path ?? ''));
  return matches[0];
}

function report(saved: Saved, notices: string[]): void {
  const notes = [
    ...notices,
    saved.backup && t('The old current.md is kept as {0}.', fromHere(saved.backup)),
    saved.stateError !== undefined && causeOf(saved.stateError),
  ];
  for (const note of notes) if (note) console.error(printable(note));
}

function fromHere(path: string): string {
  return relative(process.cwd(), path);
}
