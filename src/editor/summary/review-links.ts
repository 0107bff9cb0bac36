import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import type { Review } from '../../state/reviews';
import { oneLine } from '../../text/excerpt';

/** Above a summary under review, what can be done with it. */
export function actionLenses({ uri }: vscode.TextDocument): vscode.CodeLens[] {
  const top = new vscode.Range(0, 0, 0, 0);
  return Object.entries({
    compactSession: t('Compact with this summary'),
    startFresh: t('Start fresh from it'),
    saveSnapshot: t('Save snapshot'),
  }).map(([name, title]) => new vscode.CodeLens(top, { command: `contextGuard.${name}`, title, arguments: [uri] }));
}

/** After each item that is still as we found it, a link to its place in the conversation. */
export function sourceLinks(document: vscode.TextDocument, review: Review | undefined): vscode.InlayHint[] {
  const sources = new Map(review?.sources);
  const lines = Array.from({ length: document.lineCount }, (_, index) => document.lineAt(index));
  return lines.flatMap(({ text, range }) => {
    const line = sources.get(oneLine(text).replace(/^- /, ''));
    if (line === undefined) return [];
    const title = t('Show it in the conversation');
    const command = { command: 'contextGuard.openEvidence', title, arguments: [review?.transcript, line] };
    const label = Object.assign(new vscode.InlayHintLabelPart(t('line {0}', line)), { command });
    return Object.assign(new vscode.InlayHint(range.end, [label]), { paddingLeft: true });
  });
}
