import * as vscode from 'vscode';
import { causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import { escapeIcons, escapeLinks } from '../text/escape';

const PASSING_MS = 12_000;
/** In bytes, since a Korean letter is as wide as two or three Latin ones. */
const ONE_LINE_BYTES = 50;

/** A button of a message, with what it does. */
export type Button = [label: string, action: () => unknown];
type Maybe<T> = T | false | undefined;

/** Ends a command that needs something else to be done first. Nothing has failed, so it is not shown as an error. */
export class NotYet extends Problem {
  constructor(
    message: string,
    readonly button?: Button,
  ) {
    super(message);
  }
}

/** All that we tell the user. It is logged, it shows as plain text, and no caller waits for an answer. */
export class Messages implements vscode.Disposable {
  private channel: vscode.LogOutputChannel | undefined;
  private passing: vscode.Disposable | undefined;
  /** The messages that can be withdrawn and are still unanswered, each with its subject. */
  private readonly open = new Set<{ subject: string }>();

  get log(): vscode.LogOutputChannel {
    return (this.channel ??= vscode.window.createOutputChannel('Context Guard', { log: true }));
  }

  inform(text: string, ...buttons: Maybe<Button>[]): void {
    this.show(vscode.window.showInformationMessage, text, buttons);
  }

  warn(text: string, ...buttons: Maybe<Button>[]): void {
    this.show(vscode.window.showWarningMessage, text, buttons);
  }

  /** For messages that `withdraw(subject)` takes back. A session's id is withdrawn when it is compacted. */
  untilWithdrawn(subject: string): Pick<Messages, 'inform' | 'warn'> {
    return {
      inform: (text, ...buttons) => this.show(vscode.window.showInformationMessage, text, buttons, { subject }),
      warn: (text, ...buttons) => this.show(vscode.window.showWarningMessage, text, buttons, { subject }),
    };
  }

  /** An extension cannot close its own message, only move all that show under the bell. Its buttons then do nothing. */
  withdraw(subject: string): void {
    const withdrawn = [...this.open].filter((message) => message.subject === subject);
    for (const message of withdrawn) this.open.delete(message);
    if (withdrawn.length > 0) void vscode.commands.executeCommand('notifications.hideToasts');
  }

  /** In the status bar, for a moment. */
  mention(text: string): void {
    this.log.info(maskPatterns(text));
    this.passing?.dispose();
    this.passing = vscode.window.setStatusBarMessage(escapeIcons(maskPatterns(text)), PASSING_MS);
  }

  /** For a failure of something that the user asked for. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof Problem)) this.record(error);
    if (error instanceof NotYet) this.inform(error.message, error.button);
    else this.show(vscode.window.showErrorMessage, causeOf(error), []);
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
    withdrawable?: { subject: string },
  ): void {
    const buttons = new Map(offered.filter((button) => Array.isArray(button)));
    // The editor cuts a message to one line unless it has a button.
    const isCut = buttons.size === 0 && Buffer.byteLength(text) > ONE_LINE_BYTES;
    if (withdrawable) {
      this.open.add(withdrawable);
      // "Getting heavy" must not stand beside the question that a red light asks.
      this.passing?.dispose();
    }
    this.log.info(maskPatterns(text));
    Promise.resolve(showMessage(escapeLinks(maskPatterns(text)), ...(isCut ? [t('OK')] : buttons.keys())))
      .then((label) => {
        const wasWithdrawn = withdrawable && !this.open.delete(withdrawable);
        const action = buttons.get(label ?? '');
        if (action && wasWithdrawn) this.inform(t('That message is out of date.'));
        return wasWithdrawn ? undefined : action?.();
      })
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
