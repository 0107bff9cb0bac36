import * as vscode from 'vscode';
import type { Installation } from '../../guard/installations';
import { refreshLauncher } from '../../guard/launcher';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import { runCommand } from '../commands';
import type { Parts } from '../parts';

export function installationOf({ extensionUri }: Parts): Installation {
  return { bundle: vscode.Uri.joinPath(extensionUri, 'dist/cli.js').fsPath, runtime: process.execPath };
}

/** Keeps a guard that is on in step with this version of the extension, and with its settings. */
export function registerGuardUpkeep(parts: Parts): vscode.Disposable {
  const { configuration, sessions, messages } = parts;
  refreshLauncher(configuration.setup(), installationOf(parts)).catch(messages.record);

  // These settings are written into Claude Code's own, which only happens with the user's yes.
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('contextGuard.guard') && isGuardOn(sessions.focus.shown?.status?.settings ?? []))
      messages.inform(t('Turn the guard on again to apply this setting.'), [
        t('Turn on guard'),
        () => runCommand('guardOn'),
      ]);
  });
}
