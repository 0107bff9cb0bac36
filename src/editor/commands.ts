import * as vscode from 'vscode';
import { t } from '../l10n/t';
import { NotYet, type Messages } from './messages';

/** Commands by their name below `contextGuard.`. An argument can come from anywhere, so each checks its own. */
export type Commands = Record<string, (...args: unknown[]) => unknown>;

/** Registers commands, so that any failure reaches the user as one line. */
export function registerCommands(messages: Messages, commands: Commands): vscode.Disposable {
  const registered = Object.entries(commands).map(([name, run]) =>
    vscode.commands.registerCommand(`contextGuard.${name}`, async (...args: unknown[]) => {
      try {
        await run(...args);
      } catch (error) {
        messages.report(error);
      }
    }),
  );
  return vscode.Disposable.from(...registered);
}

export async function runCommand(name: string, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(`contextGuard.${name}`, ...args);
}

/** A field of a command's argument, such as a tree row's. */
export function fieldOf(argument: unknown, name: string): unknown {
  return typeof argument === 'object' && argument !== null ? (argument as Record<string, unknown>)[name] : undefined;
}

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new NotYet(t('This needs a trusted workspace.'), [
    t('Manage trust'),
    () => vscode.commands.executeCommand('workbench.trust.manage'),
  ]);
}

/** Sets a key of the manifest's `when` clauses. */
export function setContext(name: string, value: boolean): void {
  void vscode.commands.executeCommand('setContext', `contextGuard.${name}`, value);
}
