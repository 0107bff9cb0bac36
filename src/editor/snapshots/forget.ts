import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import { deleteStoredText, findStoredText } from '../../session/stored-text';
import { escapeIcons } from '../../text/escape';
import { amountOf, kindName, nothingStored, whatStays } from '../../views/stored-text';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { confirm } from './delete';
import { projectsOf } from './projects';

/** Shows what is stored of the user's conversations, and deletes what they leave ticked. */
export async function forgetConversations(parts: Parts): Promise<void> {
  const { configuration, messages } = parts;
  const inventory = await findStoredText(configuration.setup().state, await projectsOf(parts));
  for (const problem of inventory.problems) messages.warn(problem);
  if (inventory.stored.length === 0) {
    if (inventory.problems.length === 0) messages.inform(nothingStored());
    return;
  }

  const items = inventory.stored.map((stored) => ({
    label: kindName(stored),
    description: amountOf([stored]),
    detail: escapeIcons(stored.place),
    picked: true,
    stored,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: t('What is stored of your conversations, in all projects'),
    placeHolder: t('Untick what you want to keep.'),
    canPickMany: true,
    matchOnDetail: true,
  });
  const chosen = items.filter((item) => picked?.includes(item)).map(({ stored }) => stored);
  if (chosen.length === 0) return;
  if (!(await confirm(t('Delete {0} for good?', amountOf(chosen)), whatStays(inventory), t('Delete')))) return;
  await deleteStoredText(chosen).finally(() => runCommand('refreshSnapshots'));
  messages.inform(t('Deleted {0}.', amountOf(chosen)));
}
