import * as vscode from 'vscode';
import { isPanel } from '../../claude/panel';
import type { RenderedSummary } from '../../document/render';
import { checkGuard } from '../../guard/check';
import { t } from '../../l10n/t';
import { handoffOf, type Handoff } from '../../session/handoff';
import { receiversIn, receiversOf, type Receiver } from '../../session/receivers';
import type { SessionStatus } from '../../session/status';
import { leaveHandoff } from '../../session/waiting-restore';
import { projectOfSnapshot } from '../../snapshots/names';
import { escapeIcons } from '../../text/escape';
import { deliveryAdvice, receiverName } from '../../views/handoff';
import { aboutSession, joinFacts } from '../../views/sessions';
import { runCommand } from '../commands';
import { openNewInPanel } from '../panel/commands';
import type { Parts } from '../parts';
import { saveIfPossible } from './saving';

interface Route {
  /** Without a snapshot, the guard is not asked to deliver. */
  snapshotPath: string | undefined;
  /** The process that the user has turned to already. */
  receiverPid?: number;
  /** With no session running, a new one opens in the chat panel. */
  wasInPanel?: boolean;
}

export async function startFreshWith(
  parts: Parts,
  status: SessionStatus,
  rendered: RenderedSummary,
  receiverPid: number | undefined,
): Promise<void> {
  const handoff = await handoffOf(status, rendered.markdown);
  await vscode.env.clipboard.writeText(handoff.text);
  const saved = await saveIfPossible(parts, status, rendered, 'handoff');
  const project = saved ? projectOfSnapshot(saved.path) : handoff.project;
  const route = { snapshotPath: saved?.path, receiverPid, wasInPanel: isPanel(status.segment.place?.entrypoint) };
  const { session } = status;
  parts.messages.inform(
    await deliver(parts, { ...handoff, project }, route),
    vscode.workspace.isTrusted && [t('Refine with Claude'), () => runCommand('refineSummary', session)],
  );
}

/** Sends a copied hand-off on its way, through the chat panel or the guard. Returns what the user should do next. */
export async function deliver(parts: Parts, handoff: Handoff, route: Route): Promise<string> {
  const { project, sessionId, title } = handoff;
  const { snapshotPath, wasInPanel } = route;
  const setup = parts.configuration.setup();
  const named = (text: string): string =>
    sessionId ? aboutSession({ title, session: { id: sessionId } }, text) : text;
  const byHand = named(
    t('The hand-off is copied. Run /clear in Claude Code, or begin a new session or Cowork task, and paste it.'),
  );
  if (project === undefined) return byHand;

  let receivers = await candidatesFor(parts, handoff, project, route);
  const isGuarded = snapshotPath !== undefined && (await checkGuard(setup, receivers[0]?.cwd ?? project)).works;
  if (receivers.length > 1 && isGuarded) {
    receivers = await chooseAmong(parts, receivers);
    if (receivers.length === 0) return byHand;
  }
  const isForPanel = receivers.length > 0 ? receivers.every(({ entrypoint }) => isPanel(entrypoint)) : wasInPanel;
  if (isForPanel && (await openNewInPanel(project, handoff.text)))
    return named(t('The hand-off is filled into a new chat. Press Enter there to send it. It is also copied.'));
  if (!isGuarded) return byHand;
  try {
    const left = await leaveHandoff(setup, { handoff, project, snapshotPath, receiver: receivers[0] });
    await runCommand('refreshSnapshots');
    return `${deliveryAdvice(left)} ${t('It is also copied.')}`;
  } catch (error) {
    parts.messages.record(error);
    return byHand;
  }
}

async function candidatesFor(
  { configuration, sessions }: Parts,
  handoff: Handoff,
  project: string,
  { receiverPid }: Route,
): Promise<Receiver[]> {
  const setup = configuration.setup();
  const inProject = receiverPid === undefined ? [] : await receiversIn(setup, project);
  const chosen = inProject.find(({ pid }) => pid === receiverPid);
  const own = sessions.monitor.followers.find(({ session }) => session.id === handoff.sessionId);
  return chosen ? [chosen] : receiversOf(setup, handoff, own?.live?.pid);
}

/** The one that the user picks, or none. */
async function chooseAmong({ sessions }: Parts, receivers: Receiver[]): Promise<Receiver[]> {
  const items = receivers.map(async (receiver) => {
    const terminal = await sessions.terminals.of(receiver.pid);
    const isActive = terminal !== undefined && terminal === vscode.window.activeTerminal;
    const place = isPanel(receiver.entrypoint) ? t('chat panel') : isActive && t('active terminal');
    return {
      label: escapeIcons(receiver.title === undefined ? t('New session') : receiverName(receiver)),
      description: escapeIcons(joinFacts([place, receiver.sessionId.slice(0, 8)])),
      receiver,
    };
  });
  const picked = await vscode.window.showQuickPick(Promise.all(items), {
    title: t('Which session gets the hand-off?'),
    placeHolder: t('It arrives after /clear in that session. Press Escape to only copy it.'),
    ignoreFocusOut: true,
  });
  return picked ? [picked.receiver] : [];
}
