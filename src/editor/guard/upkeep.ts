import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { SettingsLayer } from '../../claude/settings';
import { FolderWatch } from '../../files/folder-watch';
import { coalesce } from '../../following/coalesce';
import { lastingRuntime, obsoleteListOf, type Installation } from '../../guard/installations';
import { refreshLauncher } from '../../guard/launcher';
import { holdsGuard, isGuardOn, isRecallRule } from '../../guard/presence';
import { retireIfUninstalled } from '../../guard/uninstall';
import { t } from '../../l10n/t';
import { readGuardedFile } from '../../state/guarded-files';
import { pathKey } from '../../state/path-key';
import { runCommand } from '../commands';
import { isFirstTime } from '../notices/once';
import type { Parts } from '../parts';

export function installationOf({ extensionUri }: Parts): Installation {
  return { bundle: vscode.Uri.joinPath(extensionUri, 'dist/cli.js').fsPath, runtime: lastingRuntime() };
}

/** Keeps a guard that is on in step with this version of the extension, with its settings, and with its removal. */
export function registerGuardUpkeep(parts: Parts): vscode.Disposable {
  const { configuration, sessions, messages } = parts;
  refreshLauncher(configuration.setup(), installationOf(parts)).catch(messages.record);
  const settings = (): SettingsLayer[] => sessions.focus.shown?.status?.settings ?? [];
  const considered = new Set<string>();

  return vscode.Disposable.from(
    watchForUninstall(parts),
    sessions.focus.onDidChange(() => {
      const layer = settings().findLast(holdsGuard);
      if (!layer || considered.has(layer.path)) return;
      considered.add(layer.path);
      offerRecallRule(parts, layer, settings()).catch(messages.record);
    }),
    // These settings are written into Claude Code's own, which only happens with the user's yes.
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('contextGuard.guard') && isGuardOn(settings()))
        messages.inform(t('Turn the guard on again to apply this setting.'), [
          t('Turn on guard'),
          () => runCommand('guardOn'),
        ]);
    }),
  );
}

function watchForUninstall(parts: Parts): vscode.Disposable {
  const { configuration, messages } = parts;
  const list = obsoleteListOf(installationOf(parts).bundle);
  const retire = coalesce(async () => {
    if (await retireIfUninstalled(configuration.setup()))
      messages.inform(t('The guard is off, because the extension was uninstalled.'));
  });
  const watch = new FolderWatch((_folder, name) => {
    if (name === basename(list)) retire().catch(messages.record);
  });
  watch.check([dirname(list)]).catch(messages.record);
  return vscode.Disposable.from(watch);
}

/** A guard that an earlier version turned on works without the rule, so it is offered once and never pressed. */
async function offerRecallRule(parts: Parts, { path }: SettingsLayer, layers: SettingsLayer[]): Promise<void> {
  const { state, preferences } = parts.configuration.setup();
  const hasRule = layers.some(({ settings }) => settings.permissions?.allow?.some(isRecallRule));
  if (hasRule || !preferences.allowRecall || !(await readGuardedFile(state, path))) return;
  if (!(await isFirstTime(parts, 'recall-offered', pathKey(path)))) return;
  parts.messages.inform(
    t('Let Claude search what was said before a compaction, without asking you each time? The guard adds one rule.'),
    [t('Show the change'), () => runCommand('guardOn', { guardedFile: path })],
  );
}
