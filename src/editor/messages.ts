import * as vscode from 'vscode';
import { causeOf, Problem } from '../l10n/problem';
import { maskPatterns } from '../secrets/redact';
import { escapeIcons, escapeLinks } from '../text/escape';

const PASSING_MS = 12_000;

/** A button of a message, with what it does. */
export type Button = [label: string, action: () => unknown];
type Maybe<T> = T | false | undefined;

/** All that we tell the user. It is logged, it shows as plain text, and no caller waits for an answer. */
export class Messages implements vscode.Disposable {
  private channel: vscode.LogOutputChannel | undefined;

  get log(): vscode.LogOutputChannel {
    return (this.channel ??= vscode.window.createOutputChannel('Context Guard', { log: true }));
  }

  inform(text: string, ...buttons: Maybe<Button>[]): void {
    this.show(vscode.window.showInformationMessage, text, buttons);
  }

  warn(text: string, ...buttons: Maybe<Button>[]): void {
    this.show(vscode.window.showWarningMessage, text, buttons);
  }

  /** In the status bar, for a moment. */
  mention(text: string): void {
    this.log.info(maskPatterns(text));
    vscode.window.setStatusBarMessage(escapeIcons(maskPatterns(text)), PASSING_MS);
  }

  /** For a failure of something that the user asked for. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof Problem)) this.record(error);
    this.show(vscode.window.showErrorMessage, causeOf(error), []);
  };

  /** For a failure in the background. */
  readonly record = (error: unknown): void => {
    const isForeseen = error instanceof Problem || !(error instanceof Error);
    this.log.error(maskPatterns(isForeseen ? causeOf(error) : (error.stack ?? error.message)));
  };

  dispose(): void {
    this.channel?.dispose();
  }

  private show(
    showMessage: (text: string, ...labels: string[]) => Thenable<string | undefined>,
    text: string,
    offered: Maybe<Button>[],
  ): void {
    const buttons = new Map(offered.filter((button) => Array.isArray(button)));
    this.log.info(maskPatterns(text));
    Promise.resolve(showMessage(escapeLinks(maskPatterns(text)), ...buttons.keys()))
      .then((label) => buttons.get(label ?? '')?.())
      .catch(this.report);
  }
}

/** Shows progress in the status bar while `work` runs. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, (progress) => {
    let shown = 0;
    return work((fraction) => {
      const percent = Math.floor(fraction * 20) * 5;
      if (percent !== shown) progress.report({ message: `${(shown = percent)}%` });
    });
  });
}
