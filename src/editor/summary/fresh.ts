import * as vscode from 'vscode';
import { readSettingsLayers } from '../../claude/settings';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import { handoffOf } from '../../session/handoff';
import { branchOf } from '../../session/save';
import type { Session } from '../../session/session';
import type { SessionStatus } from '../../session/status';
import { awaitRestore } from '../../session/waiting-restore';
import type { RenderedSummary } from '../../summary/render';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { saveIfPossible } from './saving';

export async function startFreshWith(parts: Parts, status: SessionStatus, rendered: RenderedSummary): Promise<void> {
  const { project } = status.session;
  const handoff = await handoffOf({ markdown: rendered.markdown, project, time: new Date(), branch: branchOf(status) });
  await vscode.env.clipboard.writeText(handoff);
  const saved = await saveIfPossible(parts, status, rendered, 'handoff');
  const snapshot = saved && project !== undefined ? { project, path: saved.path } : undefined;
  parts.messages.inform(await prepareDelivery(parts, handoff, snapshot, status.session));
}

/** With the guard on, leaves a copied hand-off for the hook to deliver. Returns what the user should do next. */
export async function prepareDelivery(
  { configuration, messages }: Parts,
  handoff: string,
  snapshot: { project: string; path: string } | undefined,
  session: Session | undefined,
): Promise<string> {
  const setup = configuration.setup();
  const byHand = t(
    'The hand-off is copied. Run /clear in Claude Code, or begin a new session or Cowork task, and paste it.',
  );
  if (!snapshot || !isGuardOn(await readSettingsLayers(setup.configFolder, snapshot.project))) return byHand;
  try {
    const sessionId = session?.project === snapshot.project ? session.id : undefined;
    await awaitRestore(setup, { project: snapshot.project, sessionId, snapshotPath: snapshot.path, handoff });
    await runCommand('refreshSnapshots');
    return t('Run /clear in Claude Code within an hour, and the guard delivers the hand-off. It is also copied.');
  } catch (error) {
    messages.record(error);
    return byHand;
  }
}
