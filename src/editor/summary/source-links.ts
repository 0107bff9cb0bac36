import * as vscode from 'vscode';
import { parseSummary, withoutMarks } from '../../document/parse';
import { t } from '../../l10n/t';
import { pathKey } from '../../state/path-key';
import type { Review } from '../../state/reviews';
import { oneLine } from '../../text/excerpt';
import { sourceOf } from '../../views/sources';
import { registerCommands } from '../commands';
import { openEvidence } from '../evidence';
import type { Parts } from '../parts';

/** After each line of a review that is still as we found it, its source, as a link to its place in the conversation. */
export class SourceLinks implements vscode.InlayHintsProvider, vscode.Disposable {
  private readonly commands = new Map<string, vscode.Disposable>();

  constructor(
    private readonly parts: Parts,
    private readonly reviewOf: (document: vscode.TextDocument) => Promise<Review | undefined>,
  ) {}

  async provideInlayHints(document: vscode.TextDocument): Promise<vscode.InlayHint[]> {
    const review = await this.reviewOf(document);
    if (!review) return [];
    const sources = new Map(review.sources);
    const lineByText = new Map(parseSummary(review.markdown)?.map((line) => [line.text, line]));
    const lines = Array.from({ length: document.lineCount }, (_, index) => document.lineAt(index));
    return lines.flatMap(({ text, range }) => {
      const item = oneLine(text).replace(/^[-*] /, '');
      const found = lineByText.get(withoutMarks(item).text);
      if (!found) return [];
      const line = sources.get(found.text);
      const label = new vscode.InlayHintLabelPart(
        line === undefined ? sourceOf(found).name : t('{0}, line {1}', sourceOf(found).name, line),
      );
      if (line !== undefined) label.command = this.commandFor(review.transcript, line);
      return Object.assign(new vscode.InlayHint(range.end, [label]), { paddingLeft: true });
    });
  }

  dispose(): void {
    for (const command of this.commands.values()) command.dispose();
  }

  /** VS Code forgets the arguments of a hint's command while it renews the hints, so each place has its own command. */
  private commandFor(transcript: string, line: number): vscode.Command {
    const name = `openSource.${pathKey(transcript)}.${line}`;
    const open = (): Promise<void> => openEvidence(this.parts, transcript, { line });
    if (!this.commands.has(name)) this.commands.set(name, registerCommands(this.parts.messages, { [name]: open }));
    return { command: `contextGuard.${name}`, title: t('Show it in the conversation') };
  }
}
