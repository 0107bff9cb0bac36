import * as vscode from 'vscode';
import { readSettingsLayers } from '../../claude/settings';
import type { Installation } from '../../guard/installations';
import { applyPlan, type GuardPlan } from '../../guard/plan';
import { isGuardOn } from '../../guard/presence';
import { planGuardOff } from '../../guard/turn-off';
import { planGuardOn } from '../../guard/turn-on';
import { t } from '../../l10n/t';
import { escapeIcons } from '../../text/escape';
import { requireTrust } from '../commands';
import type { Parts } from '../parts';
import type { Preview } from './preview';

/** Turns the guard on or off, once the user has chosen where and has seen the change. */
export class GuardSwitch {
  constructor(
    private readonly parts: Parts,
    private readonly preview: Preview,
    private readonly installation: Installation,
  ) {}

  async turnOn(project: string | undefined): Promise<void> {
    const { configuration, messages } = this.parts;
    const setup = configuration.setup();
    const everywhere = { label: t('All my projects'), description: escapeIcons(setup.configFolder) };
    const reach = await pickReach(t('Turn the guard on'), project, everywhere);
    if (!reach) return;
    if (reach === 'project') requireTrust();
    const plan = await planGuardOn(setup, {
      scope: reach === 'project' ? 'project' : 'user',
      project: project ?? setup.configFolder,
      installation: this.installation,
    });
    if (!(await this.applyIfAgreed(plan, t('Turn the guard on with this change?'), t('Turn on')))) return;
    const isNew = plan.changes.length > 0;
    messages.inform(
      isNew ? t('The guard is on, also for the sessions that are running.') : t('The guard was already on.'),
    );
  }

  async turnOff(project: string | undefined): Promise<void> {
    const { configuration, messages } = this.parts;
    const setup = configuration.setup();
    const everywhere = { label: t('Everywhere'), description: t('every file that the guard ever changed') };
    const reach = await pickReach(t('Turn the guard off'), project, everywhere);
    if (!reach) return;
    const plan = await planGuardOff(setup, { project, all: reach === 'everywhere' });
    if (!(await this.applyIfAgreed(plan, t('Turn the guard off with this change?'), t('Turn off')))) return;
    const isOff = !plan.turnsOff?.isPartial && !isGuardOn(await readSettingsLayers(setup.configFolder, project));
    if (isOff) messages.inform([t('The guard is off.'), ...plan.notes].join(' '));
    else messages.warn([t('The guard is still on.'), ...plan.notes].join(' '));
  }

  private async applyIfAgreed(plan: GuardPlan, question: string, yes: string): Promise<boolean> {
    const { configuration, sessions } = this.parts;
    if (plan.changes.length > 0 && !(await this.preview.confirm(plan, question, yes))) return false;
    await configuration.mirror();
    await applyPlan(configuration.setup(), plan);
    sessions.monitor.refreshAll();
    // With no session to read again, this is what redraws the views.
    await sessions.focus.update();
    return true;
  }
}

async function pickReach(
  title: string,
  project: string | undefined,
  everywhere: vscode.QuickPickItem,
): Promise<'project' | 'everywhere' | undefined> {
  const here = project === undefined ? [] : [{ label: t('This project'), description: escapeIcons(project) }];
  const picked = await vscode.window.showQuickPick([...here, everywhere], {
    title,
    placeHolder: t('You see the change first'),
  });
  return picked && (picked === everywhere ? 'everywhere' : 'project');
}
