import * as vscode from 'vscode';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { keepFileEdits } from '../../session/user-edits';
import { filesOf, wasMadeBefore, type Snapshot } from '../../snapshots/catalog';
import { escapeIcons } from '../../text/escape';
import { snapshotGoal } from '../../views/snapshots';
import { ageOf } from '../../views/time';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { allSnapshots, type ListedSnapshot } from './pick';

const DAY_MS = 24 * 60 * 60 * 1000;
const AGES_IN_DAYS = [1, 7, 30, 90];

export async function confirm(question: string, detail: string | undefined, yes: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, yes)) === yes;
}

/** To the trash. A remote machine has none, and then the user is asked first. */
export async function deleteSnapshots({ configuration, messages }: Parts, snapshots: Snapshot[]): Promise<void> {
  for (const session of new Set(snapshots.flatMap(({ facts }) => facts.session ?? [])))
    await keepFileEdits(configuration.setup().state, session).catch(messages.record);
  const remove = async (useTrash: boolean): Promise<void> => {
    for (const snapshot of snapshots)
      for (const path of await filesOf(snapshot)) await vscode.workspace.fs.delete(vscode.Uri.file(path), { useTrash });
  };
  try {
    await remove(true);
  } catch (error) {
    const detail = `${t('Snapshots to delete: {0}. This cannot be undone.', snapshots.length)}\n\n${causeOf(error)}`;
    if (await confirm(t('The trash is not available here. Delete for good?'), detail, t('Delete'))) await remove(false);
  } finally {
    await runCommand('refreshSnapshots');
  }
}

/** The user chooses an age, and then sees each snapshot that would go. */
export async function deleteOlderSnapshots(parts: Parts): Promise<void> {
  const [all, now] = [await allSnapshots(parts), Date.now()];
  const choices = AGES_IN_DAYS.map((days) => {
    const limit = now - days * DAY_MS;
    const old = all.filter(({ snapshot }) => wasMadeBefore(snapshot, limit));
    const label = days === 1 ? t('Older than a day') : t('Older than {0} days', days);
    return { label, description: t('snapshots: {0}', old.length), old, limit };
  });
  const age = await vscode.window.showQuickPick(choices, { placeHolder: t('Move old snapshots to the trash') });
  if (!age) return;
  if (age.old.length === 0) parts.messages.inform(t('No snapshot is that old.'));
  else await deleteTicked(parts, age.old, age.limit);
}

/** An old snapshot may hold new text, so one whose file changed after `limit` starts unticked. */
async function deleteTicked(parts: Parts, old: ListedSnapshot[], limit: number): Promise<void> {
  const items = old.map(({ snapshot, folder }) => {
    const isChanged = snapshot.modified >= limit;
    const change = isChanged && t('changed {0}', ageOf(snapshot.modified, Date.now()));
    return {
      label: escapeIcons(snapshot.name),
      description: escapeIcons([folder, change].filter(Boolean).join(' · ')),
      detail: escapeIcons(snapshotGoal(snapshot)),
      picked: !isChanged,
      snapshot,
    };
  });
  const picked = await vscode.window.showQuickPick(items, {
    title: t('Move the ticked snapshots to the trash'),
    placeHolder: items.every((item) => item.picked)
      ? undefined
      : t('Snapshots that were changed recently are not ticked.'),
    canPickMany: true,
    matchOnDescription: true,
    matchOnDetail: true,
  });
  const snapshots = picked?.map(({ snapshot }) => snapshot) ?? [];
  if (snapshots.length > 0) await deleteSnapshots(parts, snapshots);
}
