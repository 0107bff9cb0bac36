import * as vscode from 'vscode';
import { installPlugin } from '../../claude/plugin';
import { diagnoseGuard } from '../../guard/diagnose';
import { settingsPathOf } from '../../guard/guarded-settings';
import { projectOfSettings } from '../../guard/whereabouts';
import { t } from '../../l10n/t';
import { redact } from '../../secrets/redact';
import { fieldOf, registerCommands, runCommand } from '../commands';
import { withProgress } from '../messages';
import type { Parts } from '../parts';
import { Preview } from './preview';
import { GuardSwitch } from './switch';
import { installationOf } from './upkeep';

export function registerGuardCommands(parts: Parts): vscode.Disposable {
  const { extensionUri, configuration, sessions, messages, documents } = parts;
  const { setup } = configuration;
  const preview = new Preview(documents);
  const guard = new GuardSwitch(parts, preview, installationOf(parts));

  /** Claude Code reads a project's settings in the folder where the session began. */
  const projectOf = async (argument: unknown): Promise<string | undefined> => (await sessions.target(argument)).folder;

  async function check(argument: unknown): Promise<void> {
    const project = (await projectOf(argument)) ?? setup().configFolder;
    const { isOn, isHealthy, lines } = await withProgress(t('Checking the guard'), () =>
      diagnoseGuard(setup(), project),
    );
    const [verdict = '', ...findings] = lines;
    if (findings.length > 0) {
      // A message cannot break lines.
      const report = `# ${verdict}\n\n${findings.map((finding) => `- ${finding}\n`).join('\n')}`;
      await vscode.window.showTextDocument(documents.add(`${t('Guard check')}.md`, await redact(report)));
    }
    const turnItOn = (): Promise<void> => runCommand('guardOn', argument);
    if (!isOn) messages.inform(verdict, [t('Turn on guard'), turnItOn]);
    else if (isHealthy) messages.inform(verdict);
    else messages.warn(verdict, [t('Repair the guard'), turnItOn]);
  }

  /** An offer about a file that has the guard already names it, which leaves nothing to choose. */
  async function turnOn(argument: unknown): Promise<void> {
    const path = fieldOf(argument, 'guardedFile');
    if (typeof path !== 'string') await guard.turnOn(await projectOf(argument));
    else if (path === (await settingsPathOf(setup(), 'user', ''))) await guard.turnOnFor('user', undefined);
    else await guard.turnOnFor('project', projectOfSettings(path));
  }

  async function install(): Promise<void> {
    const folder = vscode.Uri.joinPath(extensionUri, 'plugin').fsPath;
    await withProgress(t('Installing the plugin'), () => installPlugin(setup(), folder));
    messages.inform(t('The plugin is installed. New Claude Code sessions have its skills.'));
  }

  const commands = registerCommands(messages, {
    guardOn: turnOn,
    guardOff: async (argument) => guard.turnOff(await projectOf(argument)),
    guardStatus: check,
    applyGuardChange: () => preview.accept(),
    installPlugin: install,
  });
  return vscode.Disposable.from(commands, guard);
}
