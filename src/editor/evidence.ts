import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { redact } from '../secrets/redact';
import { readAround, type Spot } from '../transcript/around';
import { blockOf, entryOf } from '../views/passage';
import { registerCommands } from './commands';
import type { Parts } from './parts';

const NEIGHBOURS = 6;

/** Opens the conversation around one record as plain text, with that record selected. */
export async function openEvidence(
  { documents }: Parts,
  transcript: string,
  spot: Spot,
  where: vscode.TextDocumentShowOptions = { viewColumn: vscode.ViewColumn.Beside },
): Promise<void> {
  const { before, from } = await readAround(transcript, spot, NEIGHBOURS, (event) => entryOf(event) !== undefined);
  const target = from[0]?.at.offset;
  if (target === undefined) throw new Problem(t('That place is no longer in {0}.', transcript));
  const blocks = await Promise.all(
    [...before, ...from].map((event) => blockOf(event, event.at.offset === target, redact)),
  );

  const document = await vscode.workspace.openTextDocument(
    documents.add(`${t('Conversation')}.txt`, blocks.join('\n')),
  );
  const heading = document.positionAt(blocks.slice(0, before.length).reduce((sum, block) => sum + block.length + 1, 0));
  const { range } = document.lineAt(heading);
  const editor = await vscode.window.showTextDocument(document, { ...where, selection: range });
  editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
}

export function registerEvidence(parts: Parts): vscode.Disposable {
  return registerCommands(parts.messages, {
    openEvidence: (transcript, line) =>
      openEvidence(parts, z.parse(z.string(), transcript), { line: z.parse(z.number(), line) }),
  });
}
