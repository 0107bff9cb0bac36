import * as vscode from 'vscode';
import { checkGuard, verdictOf } from '../../guard/check';
import type { Scope } from '../../guard/guarded-settings';
import type { Installation } from '../../guard/installations';
import { applyPlan, type GuardPlan } from '../../guard/plan';
import { planGuardOff } from '../../guard/turn-off';
import { planGuardOn } from '../../guard/turn-on';
import { t } from '../../l10n/t';
import { escapeIcons } from '../../text/escape';
import { runCommand, setContext } from '../commands';
import { withProgress, type Button } from '../messages';
import type { Parts } from '../parts';
import type { Preview } from './preview';

/** Turns the guard on or off, once the user has chosen where and has seen the change. */
export class GuardSwitch {
  private trustListener: vscode.Disposable | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly preview: Preview,
    private readonly installation: Installation,
  ) {}

  async turnOn(project: string | undefined): Promise<void> {
    const { configFolder } = this.parts.configuration.setup();
    const everywhere = { label: t('All my projects'), description: escapeIcons(configFolder) };
    const caveat = vscode.workspace.isTrusted ? undefined : t('You have to trust this folder first');
    const extent = await pickExtent(t('Turn the guard on'), project, everywhere, caveat);
    if (extent) await this.turnOnFor(extent === 'project' ? 'project' : 'user', project);
  }

  async turnOnFor(scope: Scope, project: string | undefined): Promise<void> {
    const { configuration, messages } = this.parts;
    const setup = configuration.setup();
    if (scope === 'project' && !vscode.workspace.isTrusted) {
      this.askForTrust(project);
      return;
    }
    const { installation } = this;
    const plan = await planGuardOn(setup, { scope, project: project ?? setup.configFolder, installation });
    const undo: Button = [t('Turn off'), () => this.turnOff(project)];
    if (!(await this.applyIfAgreed(plan, t('Turn the guard on with this change?'), t('Turn on'), undo))) return;

    const check = await withProgress(t('Checking the guard'), () => checkGuard(setup, project));
    setContext('isGuardOn', check.isOn);
    const [fault] = check.faults;
    if (fault !== undefined)
      messages.warn(`${verdictOf(check)} ${fault}`, [t('Check the guard'), () => runCommand('guardStatus')]);
    else if (plan.changes.length > 0) messages.inform(t('The guard is on, in running sessions too.'));
    else messages.inform(t('The guard was already on.'));
  }

  async turnOff(project: string | undefined): Promise<void> {
    const { configuration, messages } = this.parts;
    const setup = configuration.setup();
    const everywhere = { label: t('Everywhere'), description: t('every file that the guard ever changed') };
    const extent = await pickExtent(t('Turn the guard off'), project, everywhere);
    if (!extent) return;
    const plan = await planGuardOff(setup, { project, all: extent === 'everywhere' });
    const undo: Button = [t('Turn on'), () => this.turnOn(project)];
    if (!(await this.applyIfAgreed(plan, t('Turn the guard off with this change?'), t('Turn off'), undo))) return;
    const isOff = !plan.turnsOff?.isPartial && !(await checkGuard(setup, project, { isQuick: true })).isOn;
    const text = [isOff ? t('The guard is off.') : t('The guard is still on.'), ...plan.notes].join(' ');
    const check: Button = [t('Check the guard'), () => runCommand('guardStatus')];
    if (isOff) messages.inform(text, plan.notes.length > 0 && check);
    else messages.warn(text, check);
  }

  dispose(): void {
    this.trustListener?.dispose();
  }

  private askForTrust(project: string | undefined): void {
    const { messages } = this.parts;
    const trust = async (): Promise<void> => {
      this.trustListener ??= vscode.workspace.onDidGrantWorkspaceTrust(() => {
        this.turnOnFor('project', project).catch(messages.report);
      });
      await vscode.commands.executeCommand('workbench.trust.manage');
    };
    messages.warn(
      t('This needs a trusted workspace. Trust this folder, or turn the guard on for all your projects.'),
      [t('Manage trust'), trust],
      [t('All my projects'), () => this.turnOnFor('user', project)],
    );
  }

  private async applyIfAgreed(plan: GuardPlan, text: string, yes: string, undo: Button): Promise<boolean> {
    const { configuration, sessions, messages } = this.parts;
    const onLateAnswer = (wasYes: boolean): void => {
      if (wasYes) messages.inform(t('That change has already been applied.'), undo);
      else messages.inform(t('That message is out of date.'));
    };
    if (plan.changes.length > 0 && !(await this.preview.confirm(plan, { text, yes, onLateAnswer }))) return false;
    await configuration.mirror();
    await applyPlan(configuration.setup(), plan);
    sessions.monitor.refreshAll();
    // With no session to read again, this is what redraws the views.
    await sessions.focus.update();
    return true;
  }
}

async function pickExtent(
  title: string,
  project: string | undefined,
  everywhere: vscode.QuickPickItem,
  detail?: string,
): Promise<'project' | 'everywhere' | undefined> {
  const here = project === undefined ? [] : [{ label: t('This project'), description: escapeIcons(project), detail }];
  const picked = await vscode.window.showQuickPick([...here, everywhere], {
    title,
    placeHolder: t('Where? You will see the change before it is made'),
  });
  return picked && (picked === everywhere ? 'everywhere' : 'project');
}
