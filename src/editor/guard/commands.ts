import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { installPlugin } from '../../claude/plugin';
import { readSettingsLayers } from '../../claude/settings';
import { diagnoseGuard } from '../../guard/diagnose';
import { refreshLauncher } from '../../guard/launcher';
import { isGuardOn } from '../../guard/presence';
import {
  applyPlan,
  DEFAULT_PERCENT,
  DEFAULT_WINDOW,
  planGuardOff,
  planGuardOn,
  type GuardPlan,
} from '../../guard/switch';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { Session } from '../../session/session';
import { escapeIcons } from '../../text/escape';
import { fieldOf, registerCommands, requireTrust, runCommand } from '../commands';
import { setting } from '../configuration';
import { withProgress } from '../messages';
import type { Parts } from '../parts';
import { workspaceFolders } from '../sessions/sessions';
import { Preview } from './preview';

export function registerGuardCommands({
  extensionUri,
  configuration,
  sessions,
  messages,
  documents,
}: Parts): vscode.Disposable {
  const installation = {
    bundle: vscode.Uri.joinPath(extensionUri, 'dist', 'cli.js').fsPath,
    runtime: process.execPath,
  };
  const { setup } = configuration;
  const preview = new Preview(documents);
  refreshLauncher(setup(), installation).catch(messages.record);

  /** Claude Code reads a project's settings in the folder where the session began. */
  async function projectOf(argument: unknown): Promise<string> {
    const named = argument instanceof Session ? argument : fieldOf(argument, 'session');
    const session = named instanceof Session ? named : (await sessions.shownNow())?.session;
    const project = [session?.project, ...workspaceFolders()].find(
      (folder) => folder !== undefined && existsSync(folder),
    );
    if (project === undefined) throw new Problem(t('Open a folder first: the guard is set up from a project.'));
    return project;
  }

  async function apply(plan: GuardPlan): Promise<void> {
    await configuration.mirror();
    await applyPlan(setup(), plan);
    sessions.monitor.refreshAll();
  }

  async function turnOn(argument: unknown): Promise<void> {
    const project = await projectOf(argument);
    const scopes = [
      { label: t('This project'), description: escapeIcons(project), scope: 'project' },
      { label: t('All my projects'), description: escapeIcons(setup().configFolder), scope: 'user' },
    ] as const;
    const picked = await vscode.window.showQuickPick(scopes, {
      title: t('Turn the guard on'),
      placeHolder: t('You see the change first'),
    });
    if (!picked) return;
    if (picked.scope === 'project') requireTrust();
    const [percent, window] = [setting('guard.percent'), setting('guard.window')];
    const plan = await planGuardOn(setup(), {
      scope: picked.scope,
      project,
      percent: typeof percent === 'number' || percent === 'off' ? percent : DEFAULT_PERCENT,
      window: typeof window === 'number' ? window : DEFAULT_WINDOW,
      installation,
    });
    const isUnchanged = plan.changes.length === 0;
    if (!isUnchanged && !(await preview.confirm(plan, t('Turn the guard on with this change?'), t('Turn on')))) return;
    await apply(plan);
    messages.inform(
      isUnchanged ? t('The guard was already on.') : t('The guard is on, also for the sessions that are running.'),
    );
  }

  async function turnOff(argument: unknown): Promise<void> {
    const project = await projectOf(argument);
    const reaches = [
      { label: t('This project'), description: escapeIcons(project), all: false },
      { label: t('Everywhere'), description: t('every file that the guard ever changed'), all: true },
    ];
    const picked = await vscode.window.showQuickPick(reaches, {
      title: t('Turn the guard off'),
      placeHolder: t('You see the change first'),
    });
    if (!picked) return;
    const plan = await planGuardOff(setup(), { project, all: picked.all });
    const isAgreed =
      plan.changes.length === 0 ||
      (await preview.confirm(plan, t('Turn the guard off with this change?'), t('Turn off')));
    if (!isAgreed) return;
    await apply(plan);
    const isOff = !plan.turnsOff?.isPartial && !isGuardOn(await readSettingsLayers(setup().configFolder, project));
    if (isOff) messages.inform([t('The guard is off.'), ...plan.notes].join(' '));
    else messages.warn([t('The guard is still on.'), ...plan.notes].join(' '));
  }

  /** These settings are written into Claude Code's own, which only happens with the user's yes. */
  function offerToApply(event: vscode.ConfigurationChangeEvent): void {
    if (!event.affectsConfiguration('contextGuard.guard') || !isGuardOn(sessions.focus.shown?.status?.settings ?? []))
      return;
    messages.inform(t('Turn the guard on again to apply this setting.'), [
      t('Turn on guard'),
      () => runCommand('guardOn'),
    ]);
  }

  async function check(argument: unknown): Promise<void> {
    const project = await projectOf(argument);
    const { isOn, isHealthy, lines } = await withProgress(t('Checking the guard'), () =>
      diagnoseGuard(setup(), project),
    );
    const turnItOn = (): Promise<void> => runCommand('guardOn', argument);
    if (!isOn) messages.inform(lines.join(' '), [t('Turn on guard'), turnItOn]);
    else if (isHealthy) messages.inform(lines.join(' '));
    else messages.warn(lines.join(' '), [t('Set it up again'), turnItOn]);
  }

  async function install(): Promise<void> {
    const folder = vscode.Uri.joinPath(extensionUri, 'plugin').fsPath;
    await withProgress(t('Installing the plugin'), () => installPlugin(setup(), folder));
    messages.inform(t('The plugin is installed. New Claude Code sessions have its skills.'));
  }

  const commands = registerCommands(messages, {
    guardOn: turnOn,
    guardOff: turnOff,
    guardStatus: check,
    applyGuardChange: () => preview.accept(),
    installPlugin: install,
  });
  return vscode.Disposable.from(commands, vscode.workspace.onDidChangeConfiguration(offerToApply));
}
