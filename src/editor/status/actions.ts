import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import { escapeIcons } from '../../text/escape';
import { sessionName } from '../../views/sessions';
import { registerCommands, runCommand } from '../commands';
import type { Parts } from '../parts';

type Action = [command: string, icon: string, label: string, description: string];

function actionsOf(isGuarded: boolean): Action[] {
  return [
    ['compactSession', 'fold', t('Compact session'), t('copies /compact with a summary')],
    ['reviewSummary', 'edit', t('Review summary'), t('read and edit it first')],
    ['startFresh', 'debug-restart', t('Start fresh from summary'), t('for /clear or a new session')],
    ['saveSnapshot', 'save', t('Save snapshot'), t('keeps the summary as it is now')],
    ['pinToSummary', 'pin', t('Pin to summary'), t('a decision or dead end of your own')],
    ['searchSession', 'search', t('Search this session'), t('also what was said before a compaction')],
    ['openTimeline', 'graph-line', t('Open timeline'), t('what filled the context')],
    ['chooseSession', 'list-selection', t('Choose session'), ''],
    isGuarded
      ? ['guardStatus', 'shield', t('Check the guard'), '']
      : [
          'guardOn',
          'shield',
          t('Turn the guard on'),
          t("keeps your rules and Claude's notes through every compaction"),
        ],
    ['openSettings', 'gear', t('Settings'), ''],
  ];
}

/** What a click on the light offers. */
export function registerActions({ sessions, messages }: Parts): vscode.Disposable {
  async function showActions(): Promise<void> {
    const shown = sessions.focus.shown ?? (await sessions.shownNow());
    if (!shown) throw sessions.noSession();
    const { session, status } = shown;
    const items = actionsOf(status !== undefined && isGuardOn(status.settings)).map(
      ([command, icon, label, description]) => ({
        label: `$(${icon}) ${label}`,
        description,
        command,
      }),
    );
    const picked = await vscode.window.showQuickPick(items, {
      title: escapeIcons(sessionName(status?.title, session.id)),
    });
    if (picked) await runCommand(picked.command, { session });
  }

  return registerCommands(messages, {
    showActions,
    showLog: () => messages.log.show(),
    openSettings,
  });
}

/** Our settings belong to the machine that runs Claude Code, so a remote window lists them only in its Remote tab. */
async function openSettings(): Promise<void> {
  const command = vscode.env.remoteName ? 'workbench.action.openRemoteSettings' : 'workbench.action.openSettings';
  await vscode.commands.executeCommand(command, { query: `@ext:${publisher}.${name}` });
}
