import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import { withItsLists, type Hit } from '../../recall/hits';
import type { Term } from '../../recall/query';
import { draftOf, wordsOf } from '../../views/search-results';
import { runCommand } from '../commands';
import { openEvidence } from '../evidence';
import type { Parts } from '../parts';
import type { Scope } from './scopes';

export interface Result {
  hit: Hit;
  terms: Term[];
  scope: Scope;
}

export interface ActionButton extends vscode.QuickInputButton {
  run: (parts: Parts, result: Result) => Promise<void>;
}

/** The buttons of a result's row. */
export function actionsFor({ hit, scope }: Result): ActionButton[] {
  const button = (icon: string, tooltip: string, run: ActionButton['run']): ActionButton => ({
    iconPath: new vscode.ThemeIcon(icon),
    tooltip,
    run,
  });
  return [
    hit.message.file.snapshotProject !== undefined && button('history', t('Restore this snapshot'), restore),
    scope.session !== undefined && button('pin', t('Pin to summary'), pin),
    button('bookmark', t('Keep for this project'), keep),
    button('copy', t('Copy'), copy),
  ].filter((one) => one !== false);
}

/** Shows a result where it was said: in its conversation, or in its snapshot. */
export async function openResult(parts: Parts, { hit }: Result): Promise<void> {
  const { file, line } = hit.message;
  const words = wordsOf(hit);
  if (line !== undefined) await openEvidence(parts, file.path, { line }, {});
  else await vscode.window.showTextDocument(vscode.Uri.file(file.path));
  selectInActiveEditor(words);
}

/** A message may be many screens long. The search goes on from the cursor, which is at the message's heading. */
function selectInActiveEditor(words: string): void {
  const editor = vscode.window.activeTextEditor;
  const first = words.split('\n').find((line) => line.trim() !== '' && !line.startsWith('$ '));
  if (!editor || first === undefined) return;
  const { document } = editor;
  const from = document.uri.scheme === 'file' ? 0 : document.offsetAt(editor.selection.start);
  const at = document.getText().indexOf(first.trim(), from);
  if (at < 0) return;
  editor.selection = new vscode.Selection(document.positionAt(at), document.positionAt(at + first.trim().length));
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenter);
}

async function pin(_: Parts, { hit, terms, scope }: Result): Promise<void> {
  await runCommand('pinToSummary', { session: scope.session, draft: await draftOf(hit, terms) });
}

async function keep(_: Parts, { hit, terms, scope }: Result): Promise<void> {
  const project = hit.message.file.snapshotProject ?? scope.folder;
  await runCommand('keepForProject', { project, draft: await draftOf(hit, terms) });
}

async function copy({ messages }: Parts, { hit }: Result): Promise<void> {
  await vscode.env.clipboard.writeText(wordsOf(await withItsLists(hit)));
  messages.mention(t('The passage is copied.'));
}

async function restore(_: Parts, { hit }: Result): Promise<void> {
  const { path, snapshotProject: project } = hit.message.file;
  await runCommand('restoreSnapshot', { snapshot: { path, project } });
}
