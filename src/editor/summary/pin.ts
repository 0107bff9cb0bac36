import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { pin } from '../../session/user-edits';
import { escapeIcons } from '../../text/escape';
import { oneLine } from '../../text/excerpt';
import { aboutSession } from '../../views/sessions';
import type { Parts } from '../parts';

const MOST_CHARS = 2000;

/** Adds a decision or dead end in the user's own words. A draft, else the selection, is offered as its text. Tells whether it did. */
export async function pinToSummary(
  { configuration, messages }: Parts,
  status: SessionStatus,
  draft?: string,
): Promise<boolean> {
  const { session } = status;
  const title = escapeIcons(aboutSession(status, t('Pin to summary')));
  const editor = vscode.window.activeTextEditor;
  const text = await vscode.window.showInputBox({
    title,
    prompt: t('A decision or dead end that every summary of this session keeps, word for word.'),
    value: oneLine(draft ?? editor?.document.getText(editor.selection) ?? ''),
    ignoreFocusOut: true,
    validateInput: (value) =>
      value.length > MOST_CHARS
        ? t('A pin holds at most {0} characters, and this has {1}.', MOST_CHARS, value.length)
        : undefined,
  });
  if (!text?.trim()) return false;
  const kinds = [
    { label: t('Decision'), description: t('a choice or rule that stands'), section: 'decisions' },
    { label: t('Dead end'), description: t('something not to try again'), section: 'doNotRepeat' },
  ] as const;
  const kind = await vscode.window.showQuickPick(kinds, { title, ignoreFocusOut: true });
  if (!kind) return false;
  await pin(configuration.setup().state, session, kind.section, text);
  messages.mention(aboutSession(status, t('Pinned. To take it out, delete its line in Review summary.')));
  return true;
}
