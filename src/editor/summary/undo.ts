import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { editsOf, undoEdits, type SessionEdits } from '../../session/user-edits';
import { escapeIcons } from '../../text/escape';
import { excerpt } from '../../text/excerpt';
import { sessionName } from '../../views/sessions';
import { ageOf } from '../../views/time';
import type { Parts } from '../parts';

const DETAIL_CHARS = 150;

/** Lets the user take back one or all of their edits to a session's summary. Tells whether they did. */
export async function pickEditsToUndo(
  { configuration, messages }: Parts,
  { session, title }: SessionStatus,
): Promise<boolean> {
  const { state } = configuration.setup();
  const name = sessionName(title, session.id);
  const { edits } = await editsOf(state, session);
  if (edits.length === 0) {
    messages.inform(t('There is no edit to undo in “{0}”.', name));
    return false;
  }
  const choices = [
    ...edits.toReversed().map((edit) => ({ ...describe(edit), edits: [edit] })),
    ...(edits.length > 1 ? [{ label: t('All my edits and pins'), edits }] : []),
  ];
  const picked = await vscode.window.showQuickPick(choices, { title: t('Undo my edits in “{0}”', escapeIcons(name)) });
  if (!picked) return false;
  await undoEdits(state, session, picked.edits);
  messages.inform(t('Your edits are undone in “{0}”.', name));
  return true;
}

function describe({ added, removed, editedAt }: SessionEdits['edits'][number]): vscode.QuickPickItem {
  return {
    label: t('Lines added: {0}, removed: {1}', added.length, removed.length),
    description: ageOf(editedAt, Date.now()),
    detail: escapeIcons(excerpt([...added, ...removed].map(({ text }) => text).join(' · '), DETAIL_CHARS)),
  };
}
