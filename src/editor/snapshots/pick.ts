import { basename } from 'node:path';
import * as vscode from 'vscode';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { findSnapshot, listSnapshots, type Snapshot } from '../../snapshots/catalog';
import { projectOfSnapshot } from '../../snapshots/names';
import { escapeIcons } from '../../text/escape';
import { snapshotGoal, snapshotLight } from '../../views/snapshots';
import { fieldOf } from '../commands';
import type { Parts } from '../parts';
import { projectsOf } from './projects';

export async function allSnapshots(parts: Parts): Promise<Snapshot[]> {
  const snapshots = (await Promise.all((await projectsOf(parts)).map(listSnapshots))).flat();
  if (snapshots.length === 0)
    throw new Problem(t('There is no snapshot yet. Run "Save snapshot" or "Compact session".'));
  return snapshots;
}

/** The snapshot that a command is about, as it is now: a row's, a file's, or the one that the user picks. */
export async function pickSnapshot(parts: Parts, argument: unknown): Promise<Snapshot | undefined> {
  const path = argument instanceof vscode.Uri ? argument.fsPath : fieldOf(fieldOf(argument, 'snapshot'), 'path');
  if (typeof path === 'string') return findSnapshot(projectOfSnapshot(path), basename(path));
  const items = (await allSnapshots(parts)).map((snapshot) => ({
    label: escapeIcons(`${snapshotLight(snapshot)} ${snapshot.name}`),
    description: escapeIcons(snapshotGoal(snapshot)),
    snapshot,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    placeHolder: t('Choose a snapshot'),
    matchOnDescription: true,
  });
  return picked && findSnapshot(picked.snapshot.project, picked.snapshot.name);
}
