import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { installPlugin } from '../../claude/plugin';
import { diagnoseGuard } from '../../guard/diagnose';
import { refreshLauncher } from '../../guard/launcher';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import { registerCommands, runCommand } from '../commands';
import { withProgress } from '../messages';
import type { Parts } from '../parts';
import { sessionIn, workspaceFolders } from '../sessions/sessions';
import { Preview } from './preview';
import { GuardSwitch } from './switch';

export function registerGuardCommands(parts: Parts): vscode.Disposable {
  const { extensionUri, configuration, sessions, messages, documents } = parts;
  const { setup } = configuration;
  const shipped = (path: string): string => vscode.Uri.joinPath(extensionUri, path).fsPath;
  const installation = { bundle: shipped('dist/cli.js'), runtime: process.execPath };
  const preview = new Preview(documents);
  const guard = new GuardSwitch(parts, preview, installation);
  refreshLauncher(setup(), installation).catch(messages.record);

  /** Claude Code reads a project's settings in the folder where the session began. */
  async function projectOf(argument: unknown): Promise<string | undefined> {
    const session = sessionIn(argument) ?? (await sessions.shownNow())?.session;
    return [session?.project, ...workspaceFolders()].find((folder) => folder !== undefined && existsSync(folder));
  }

  async function check(argument: unknown): Promise<void> {
    const project = (await projectOf(argument)) ?? setup().configFolder;
    const { isOn, isHealthy, lines } = await withProgress(t('Checking the guard'), () =>
      diagnoseGuard(setup(), project),
    );
    const turnItOn = (): Promise<void> => runCommand('guardOn', argument);
    if (!isOn) messages.inform(lines.join(' '), [t('Turn on guard'), turnItOn]);
    else if (isHealthy) messages.inform(lines.join(' '));
    else messages.warn(lines.join(' '), [t('Set it up again'), turnItOn]);
  }

  async function install(): Promise<void> {
    await withProgress(t('Installing the plugin'), () => installPlugin(setup(), shipped('plugin')));
    messages.inform(t('The plugin is installed. New Claude Code sessions have its skills.'));
  }

  /** These settings are written into Claude Code's own, which only happens with the user's yes. */
  function offerToApply(event: vscode.ConfigurationChangeEvent): void {
    if (event.affectsConfiguration('contextGuard.guard') && isGuardOn(sessions.focus.shown?.status?.settings ?? []))
      messages.inform(t('Turn the guard on again to apply this setting.'), [
        t('Turn on guard'),
        () => runCommand('guardOn'),
      ]);
  }

  return vscode.Disposable.from(
    vscode.workspace.onDidChangeConfiguration(offerToApply),
    registerCommands(messages, {
      guardOn: async (argument) => guard.turnOn(await projectOf(argument)),
      guardOff: async (argument) => guard.turnOff(await projectOf(argument)),
      guardStatus: check,
      applyGuardChange: () => preview.accept(),
      installPlugin: install,
    }),
  );
}
