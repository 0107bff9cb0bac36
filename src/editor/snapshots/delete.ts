import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { keepFileEdits } from '../../session/user-edits';
import type { Snapshot } from '../../snapshots/catalog';
import { claudeSummaryPath, localSummaryPath, timeInName } from '../../snapshots/names';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { allSnapshots } from './pick';

const DAY_MS = 24 * 60 * 60 * 1000;
const AGES_IN_DAYS = [1, 7, 30, 90];

async function confirm(question: string, detail: string | undefined, yes: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, yes)) === yes;
}

/** To the trash. A remote machine has none, and then the user is asked first. */
export async function deleteSnapshots({ configuration, messages }: Parts, snapshots: Snapshot[]): Promise<void> {
  for (const session of new Set(snapshots.flatMap(({ facts }) => facts.session ?? [])))
    await keepFileEdits(configuration.setup().state, session).catch(messages.record);
  const remove = async (useTrash: boolean): Promise<void> => {
    for (const path of snapshots.flatMap((one) => [one.path, claudeSummaryPath(one.path), localSummaryPath(one.path)]))
      if (existsSync(path)) await vscode.workspace.fs.delete(vscode.Uri.file(path), { useTrash });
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

/** Only dated snapshots are old: never `current.md`, or a file that someone named. */
export async function deleteOlderSnapshots(parts: Parts): Promise<void> {
  const dated = (await allSnapshots(parts)).filter(({ name }) => timeInName(name));
  const choices = AGES_IN_DAYS.map((days) => {
    const old = dated.filter(({ time }) => Date.now() - time.getTime() > days * DAY_MS);
    const label = days === 1 ? t('Older than a day') : t('Older than {0} days', days);
    return { label, description: t('snapshots: {0}', old.length), old };
  });
  const picked = await vscode.window.showQuickPick(choices, { placeHolder: t('Move old snapshots to the trash') });
  if (picked?.old.length) await deleteSnapshots(parts, picked.old);
  else if (picked) parts.messages.inform(t('No snapshot is that old.'));
}
