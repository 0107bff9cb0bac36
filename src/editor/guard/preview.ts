import * as vscode from 'vscode';
import type { GuardPlan } from '../../guard/plan';
import { t } from '../../l10n/t';
import { redact } from '../../secrets/redact';
import { escapeLinks } from '../../text/escape';
import { normalPath } from '../../text/paths';
import { tabsOf, type Documents } from '../documents';

export interface Question {
  text: string;
  yes: string;
  /** For a click in the message, once the question has been settled in another way. */
  onLateAnswer: (wasYes: boolean) => void;
}

/** Shows what a plan would change, and waits for the user's answer. */
export class Preview {
  private answer: ((isYes: boolean) => void) | undefined;

  /** `folder` begins the path of each proposed text, by which the manifest chooses the button above it. */
  constructor(
    private readonly documents: Documents,
    private readonly folder = 'guard',
  ) {}

  /** The button above the diff. A message hides after a few seconds, and reading may take longer. */
  accept(): void {
    if (!this.answer) return;
    // An extension cannot close its own message, only move it off the screen and under the bell.
    void vscode.commands.executeCommand('notifications.hideToasts');
    this.answer(true);
  }

  async confirm(
    { changes, effect, notes }: Pick<GuardPlan, 'changes' | 'effect' | 'notes'>,
    { text, yes, onLateAnswer }: Question,
  ): Promise<boolean> {
    this.answer?.(false);
    const shown: vscode.Uri[] = [];
    // Last to first, so that the settings file is the one in front.
    for (const { path, before, after = '' } of changes.toReversed()) {
      const name = normalPath(path).split('/').slice(-2).join('/');
      const old = before === undefined ? undefined : this.documents.add(`before/${name}`, await redact(before));
      const next = this.documents.add(`${this.folder}/${name}`, await redact(after));
      const title = t('{0} (proposed)', name);
      // A diff of a new file would leave half of the width empty, and cut off the commands.
      if (old) await vscode.commands.executeCommand('vscode.diff', old, next, title, { preview: false });
      else await vscode.commands.executeCommand('vscode.open', next, { preview: false }, title);
      shown.push(next);
    }
    const isYes = await new Promise<boolean>((resolve) => {
      let settled: boolean | undefined;
      const answer = (value: boolean): void => {
        this.answer = undefined;
        resolve((settled = value));
      };
      this.answer = answer;
      void vscode.window
        .showInformationMessage(escapeLinks([text, effect, ...notes].filter(Boolean).join(' ')), yes, t('Cancel'))
        .then((label) => {
          if (settled === undefined) answer(label === yes);
          else if (label !== undefined) onLateAnswer(settled);
        });
    });
    await vscode.window.tabGroups.close(shown.flatMap(tabsOf));
    return isYes;
  }
}
