import * as vscode from 'vscode';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import type { Session } from '../../session/session';
import { escapeIcons } from '../../text/escape';
import type { SessionRow } from '../../views/sessions';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import type { Sessions } from './sessions';
import { PAGE, sessionNodes } from './view';

type Choice = vscode.QuickPickItem & { choose: () => Promise<void> };

function choiceOf({ label, description }: SessionRow): vscode.QuickPickItem {
  return { label: escapeIcons(label), detail: escapeIcons(description) };
}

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
    ...nodes.map((node) => ({ ...choiceOf(node), choose: () => pin(sessions, node.session) })),
    ...(hasMore ? [{ label: `$(ellipsis) ${t('Show more')}`, choose: () => pickSession(sessions, count + PAGE) }] : []),
  ];
  const picked = await vscode.window.showQuickPick(choices, {
    placeHolder: t('Pin the light to a session'),
    matchOnDetail: true,
  });
  await picked?.choose();
}

/** Lets the user choose which other session of its folder a new one goes on from. */
export async function pickEarlierSession(
  sessions: Sessions,
  fresh: Session,
  count = PAGE,
): Promise<Session | undefined> {
  const { nodes, hasMore } = await sessionNodes(sessions, count);
  const earlier = nodes
    .filter(({ session, listed }) => listed.health !== undefined && session.project === fresh.project)
    .sort((a, b) => Number(a.listed.isLive) - Number(b.listed.isLive))
    .map((node) => ({ ...choiceOf(node), session: node.session }));
  if (earlier.length === 0 && !hasMore) throw new Problem(t('This session is new. Send Claude a prompt first.'));
  const more = { label: `$(ellipsis) ${t('Show more')}`, session: undefined };
  const picked = await vscode.window.showQuickPick([...earlier, ...(hasMore ? [more] : [])], {
    placeHolder: t('This session is new. Which earlier one should it go on from?'),
    matchOnDetail: true,
  });
  return picked === more ? pickEarlierSession(sessions, fresh, count + PAGE) : picked?.session;
}

export function registerSessionPicker({ sessions, messages }: Parts): vscode.Disposable {
  return registerCommands(messages, {
    chooseSession: () => pickSession(sessions, PAGE),
    followSession: (argument) => pin(sessions, argument),
    unpinSession: () => sessions.focus.pin(undefined),
  });
}
