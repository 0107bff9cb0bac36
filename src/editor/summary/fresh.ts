import * as vscode from 'vscode';
import type { RenderedSummary } from '../../document/render';
import { checkGuard } from '../../guard/check';
import { t } from '../../l10n/t';
import { handoffOf } from '../../session/handoff';
import { branchOf } from '../../session/save';
import type { Session } from '../../session/session';
import type { SessionStatus } from '../../session/status';
import { awaitRestore } from '../../session/waiting-restore';
import { projectOfSnapshot } from '../../snapshots/names';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { saveIfPossible } from './saving';

export async function startFreshWith(parts: Parts, status: SessionStatus, rendered: RenderedSummary): Promise<void> {
  const { project } = status.session;
  const handoff = await handoffOf({ markdown: rendered.markdown, project, time: new Date(), branch: branchOf(status) });
  await vscode.env.clipboard.writeText(handoff);
  const saved = await saveIfPossible(parts, status, rendered, 'handoff');
  parts.messages.inform(await prepareDelivery(parts, handoff, saved?.path, status.session));
}

/** With the guard on, leaves a copied hand-off for the hook to deliver. Returns what the user should do next. */
export async function prepareDelivery(
  { configuration, messages, sessions }: Parts,
  handoff: string,
  snapshotPath: string | undefined,
  session: Session | undefined,
  restoredIn?: string,
): Promise<string> {
  const setup = configuration.setup();
  const byHand = t(
    'The hand-off is copied. Run /clear in Claude Code, or begin a new session or Cowork task, and paste it.',
  );
  if (snapshotPath === undefined) return byHand;
  const receiver = session && sessions.monitor.followerOf(session.path)?.live ? session : undefined;
  const project = restoredIn ?? projectOfSnapshot(snapshotPath);
  if (!(await checkGuard(setup, receiver?.project ?? project)).works) return byHand;
  try {
    await awaitRestore(setup, { project, sessionId: receiver?.id, snapshotPath, handoff });
    await runCommand('refreshSnapshots');
    return t('Run /clear in Claude Code within an hour, and the guard delivers the hand-off. It is also copied.');
  } catch (error) {
    messages.record(error);
    return byHand;
  }
}
