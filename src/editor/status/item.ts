import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import type { Follower } from '../../following/follower';
import { isGuardOn } from '../../guard/presence';
import { lastHookFailure, stillCounts } from '../../state/hook-log';
import { HOVER_COMMANDS, hoverMarkdown, type GuardFacts } from '../../views/hover';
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
  let hover = { reading: undefined as unknown, markdown: '', isGuardOn: false };

  function describe(follower: Follower): Shown {
    return {
      id: follower.session.id,
      reading: follower.reading,
      isPinned: follower === focus.pinned,
      isOneOfSeveralLive: monitor.followers.filter(({ live }) => live).length > 1,
      silentSince: follower.silentSince(Date.now()),
    };
  }

  async function guardOf({ status }: Follower): Promise<GuardFacts> {
    const isOn = status !== undefined && isGuardOn(status.settings);
    const { state } = configuration.setup();
    const last = isOn ? await lastHookFailure(state) : undefined;
    const counts = last && (await stillCounts(state, last).catch(() => true));
    return { isOn, failure: counts ? last.cause : undefined };
  }

  async function draw(): Promise<void> {
    const follower = focus.shown;
    // The first read is over in a moment, or reports its progress.
    if (follower?.reading.kind === 'unread') return;
    const shown = follower && describe(follower);
    if (shown && shown.reading !== hover.reading) {
      const guard = await guardOf(follower);
      hover = { reading: shown.reading, markdown: hoverMarkdown(shown, guard), isGuardOn: guard.isOn };
    }
    const view = shown && { ...statusItemView(shown, Date.now()), hover: hover.markdown };
    if (JSON.stringify(view ?? '') === drawn) return;
    drawn = JSON.stringify(view ?? '');

    setContext('hasSession', view !== undefined);
    if (!view) {
      item.hide();
      return;
    }
    setContext('isGuardOn', hover.isGuardOn);
    item.text = view.text;
    item.accessibilityInformation = { label: view.accessibleLabel, role: 'button' };
    item.backgroundColor = view.isAlarming ? new vscode.ThemeColor('statusBarItem.errorBackground') : undefined;
    item.tooltip = Object.assign(new vscode.MarkdownString(view.hover), {
      isTrusted: { enabledCommands: HOVER_COMMANDS },
    });
    item.show();
  }

  const redraw = coalesce(() => draw().catch(messages.record));
  return vscode.Disposable.from(item, focus.onDidChange(redraw));
}
