import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import { escapeIcons } from '../../text/escape';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import type { Sessions } from './sessions';
import { PAGE, sessionNodes } from './view';

type Choice = vscode.QuickPickItem & { choose: () => Promise<void> };

async function pin(sessions: Sessions, argument: unknown): Promise<void> {
  const { follower, release } = await sessions.hold(argument);
  await sessions.focus.pin(follower);
  release();
}

async function pickSession(sessions: Sessions, count: number): Promise<void> {
  await sessions.shownNow();
  const { nodes, hasMore } = await sessionNodes(sessions, count);
  if (nodes.length === 0 && !sessions.focus.pinned) throw sessions.noSession();
  const choices: Choice[] = [
    {
      label: `$(sync) ${t('Follow the active session')}`,
      description: t('the open transcript, the focused terminal or the last prompt'),
      choose: () => sessions.focus.pin(undefined),
    },
    ...nodes.map(({ label, description, session }) => ({
      label: escapeIcons(label),
      description: escapeIcons(description),
      choose: () => pin(sessions, session),
    })),
    ...(hasMore ? [{ label: `$(ellipsis) ${t('Show more')}`, choose: () => pickSession(sessions, count + PAGE) }] : []),
  ];
  const picked = await vscode.window.showQuickPick(choices, { placeHolder: t('Pin the light to a session') });
  await picked?.choose();
}

export function registerSessionPicker({ sessions, messages }: Parts): vscode.Disposable {
  return registerCommands(messages, {
    chooseSession: () => pickSession(sessions, PAGE),
    followSession: (argument) => pin(sessions, argument),
    unpinSession: () => sessions.focus.pin(undefined),
  });
}
