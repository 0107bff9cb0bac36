import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import type { Follower } from '../../following/follower';
import { checkGuard, type GuardCheck } from '../../guard/check';
import { HOVER_COMMANDS, hoverMarkdown } from '../../views/hover';
import { statusItemView, type Shown } from '../../views/status-item';
import { setContext } from '../commands';
import type { Parts } from '../parts';

/** The light in the status bar, with its hover. */
export function registerStatusItem({
  sessions: { focus, monitor },
  configuration,
  messages,
}: Parts): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('health', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Context Guard';
  item.command = 'contextGuard.showActions';
  let drawn = '';
  let hover = { reading: undefined as unknown, markdown: '' };
  let guard: { project: string | undefined; check: GuardCheck } | undefined;
  let checkedSettings: unknown;

  function describe(follower: Follower): Shown {
    return {
      id: follower.session.id,
      reading: follower.reading,
      isPinned: follower === focus.pinned,
      isOneOfSeveralLive: monitor.followers.filter(({ live }) => live).length > 1,
      silentSince: follower.silentSince(Date.now()),
    };
  }

  // The check may have to ask Claude Code, so the light does not wait for it.
  const recheckGuard = coalesce(async () => {
    const project = focus.shown?.session.project;
    guard = { project, check: await checkGuard(configuration.setup(), project, { isQuick: true }) };
    if (focus.shown) setContext('isGuardOn', guard.check.isOn);
    hover.reading = undefined;
    draw();
  });

  function draw(): void {
    const follower = focus.shown;
    // The first read is over in a moment, or reports its progress.
    if (follower?.reading.kind === 'unread') return;
    const shown = follower && describe(follower);
    const settings = follower?.status?.settings;
    if (settings && settings !== checkedSettings) recheckGuard().catch(messages.record);
    checkedSettings = settings;
    if (shown && shown.reading !== hover.reading) {
      const check = guard?.project === follower.session.project ? guard?.check : undefined;
      hover = { reading: shown.reading, markdown: hoverMarkdown(shown, check) };
    }
    const view = shown && { ...statusItemView(shown, Date.now()), hover: hover.markdown };
    if (JSON.stringify(view ?? '') === drawn) return;
    drawn = JSON.stringify(view ?? '');

    setContext('hasSession', view !== undefined);
    if (!view) {
      item.hide();
      return;
    }
    item.text = view.text;
    item.accessibilityInformation = { label: view.accessibleLabel, role: 'button' };
    item.backgroundColor = view.isAlarming ? new vscode.ThemeColor('statusBarItem.errorBackground') : undefined;
    item.tooltip = Object.assign(new vscode.MarkdownString(view.hover), {
      isTrusted: { enabledCommands: HOVER_COMMANDS },
    });
    item.show();
  }

  return vscode.Disposable.from(item, focus.onDidChange(draw));
}
