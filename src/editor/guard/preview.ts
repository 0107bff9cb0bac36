import * as vscode from 'vscode';
import type { GuardPlan } from '../../guard/plan';
import { t } from '../../l10n/t';
import { redact } from '../../secrets/redact';
import { escapeLinks } from '../../text/escape';
import { normalPath } from '../../text/paths';
import { tabsOf, type Documents } from '../documents';

/** Shows what a plan would change, and waits for the user's answer. */
export class Preview {
  private answer: ((isYes: boolean) => void) | undefined;

  constructor(private readonly documents: Documents) {}

  /** The button above the diff. A message hides after a few seconds, and reading may take longer. */
  accept(): void {
    this.answer?.(true);
  }

  async confirm({ changes, notes }: GuardPlan, question: string, yes: string): Promise<boolean> {
    this.answer?.(false);
    const shown: vscode.Uri[] = [];
    // Last to first, so that the settings file is the one in front.
    for (const { path, before = '', after = '' } of changes.toReversed()) {
      const name = normalPath(path).split('/').slice(-2).join('/');
      const old = this.documents.add(`before/${name}`, await redact(before));
      const next = this.documents.add(`guard/${name}`, await redact(after));
      await vscode.commands.executeCommand('vscode.diff', old, next, t('{0} (proposed)', name), { preview: false });
      shown.push(next);
    }
    const isYes = await new Promise<boolean>((answer) => {
      this.answer = answer;
      const text = escapeLinks([question, ...notes].join(' '));
      void vscode.window.showInformationMessage(text, yes, t('Cancel')).then((label) => answer(label === yes));
    });
    await vscode.window.tabGroups.close(shown.flatMap(tabsOf));
    return isYes;
  }
}
