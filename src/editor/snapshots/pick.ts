import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import { findIn, snapshotsIn, type Snapshot } from '../../snapshots/catalog';
import { projectOfSnapshot, snapshotsFolder } from '../../snapshots/names';
import { escapeIcons } from '../../text/escape';
import { isWithin } from '../../text/paths';
import { joinFacts } from '../../views/sessions';
import { folderName, snapshotLight, snapshotTitle } from '../../views/snapshots';
import { fieldOf } from '../commands';
import { NotYet } from '../messages';
import type { Parts } from '../parts';
import { foldersOf } from './projects';

/** A snapshot with the name of its folder. */
export interface ListedSnapshot {
  snapshot: Snapshot;
  folder: string;
}

export async function allSnapshots(parts: Parts): Promise<ListedSnapshot[]> {
  const { folders, roots } = await foldersOf(parts);
  const lists = folders.map(async (folder) =>
    (await snapshotsIn(folder)).map((snapshot) => ({ snapshot, folder: folderName(folder, roots) })),
  );
  const all = (await Promise.all(lists)).flat();
  if (all.length === 0) throw new NotYet(t('There is no snapshot yet. Run "Save snapshot" or "Compact session".'));
  return all;
}

/** The snapshot that a command is about, as it is now: a row's, a file's, or the one that the user picks. */
export async function pickSnapshot(parts: Parts, argument: unknown): Promise<Snapshot | undefined> {
  const ofRow = fieldOf(argument, 'snapshot');
  const path = argument instanceof vscode.Uri ? argument.fsPath : fieldOf(ofRow, 'path');
  const project = fieldOf(ofRow, 'project');
  if (typeof path === 'string')
    return readAgain({ path, project: typeof project === 'string' ? project : projectOfSnapshot(path) });
  const all = await allSnapshots(parts);
  const hasOneFolder = all.every(({ folder }) => folder === all[0]?.folder);
  const hasOneBranch = new Set(all.flatMap(({ snapshot }) => snapshot.facts.branch ?? [])).size < 2;
  const items = all.map(({ snapshot, folder }) => ({
    label: escapeIcons(`${snapshotLight(snapshot)} ${snapshot.name}`),
    description: escapeIcons(joinFacts([!hasOneFolder && folder, !hasOneBranch && snapshot.facts.branch])),
    detail: escapeIcons(snapshotTitle(snapshot)),
    snapshot,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    placeHolder: t('Choose a snapshot'),
    matchOnDescription: true,
    matchOnDetail: true,
  });
  return picked && readAgain(picked.snapshot);
}

function readAgain({ path, project }: Pick<Snapshot, 'path' | 'project'>): Promise<Snapshot> {
  // A command can be given any file, and must delete or restore none but a snapshot.
  const isSnapshot = isWithin(snapshotsFolder(projectOfSnapshot(path)), path);
  return findIn({ path: isSnapshot ? dirname(path) : snapshotsFolder(project), project }, basename(path));
}
