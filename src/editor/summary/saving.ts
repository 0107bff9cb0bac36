import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import type { RenderedSummary } from '../../document/render';
import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { branchOf, saveSnapshot, type Savable, type Saved } from '../../session/save';
import { takeSaveNotices } from '../../session/save-notices';
import { Session } from '../../session/session';
import { folderOfRemoved, snapshotProjectOf } from '../../session/snapshot-folders';
import type { SessionStatus } from '../../session/status';
import { summarise } from '../../session/summarise';
import type { Trigger } from '../../snapshots/format';
import { overBudgetNote } from '../../views/snapshots';
import { runCommand } from '../commands';
import { withProgress, type Button } from '../messages';
import type { Parts } from '../parts';
import { pathOf, workspaceFolders } from '../workspace';

export async function summaryNow(
  { configuration, messages }: Parts,
  { session }: SessionStatus,
): Promise<RenderedSummary> {
  const summary = await withProgress(t('Writing the summary'), (onProgress) =>
    summarise(session, configuration.setup(), { onProgress }),
  );
  for (const problem of summary.problems)
    messages.warn(problem, [t('Review summary'), () => runCommand('reviewSummary', session)]);
  return summary;
}

/** Saves a snapshot, and tells the user what they should know of it. */
export async function save(parts: Parts, status: Savable, rendered: RenderedSummary, trigger: Trigger): Promise<Saved> {
  const { configuration, messages } = parts;
  const session = await withLocalProject(status);
  const saved = await saveSnapshot({ ...status, session }, configuration.setup(), rendered.markdown, trigger);
  await runCommand('refreshSnapshots');
  if (saved.stateError !== undefined) messages.record(saved.stateError);

  const review: Button = [t('Review summary'), () => runCommand('reviewSummary', status.session)];
  for (const notice of await takeSaveNotices(configuration.setup().state, session)) messages.warn(notice);
  if (rendered.isOverBudget) messages.warn(overBudgetNote(), review);
  return saved;
}

/** A transcript from another machine, or from a worktree that is gone, is saved in the workspace. */
async function withLocalProject(status: Savable): Promise<Session> {
  const { session } = status;
  const project = await snapshotProjectOf(session);
  if (project !== undefined && existsSync(project)) return session;
  const folders = workspaceFolders();
  const folder =
    folders.length < 2 ? folders[0] : ((await folderOfRemoved(project, branchOf(status), folders)) ?? (await ask()));
  return new Session(session.id, session.path, folder);
}

async function ask(): Promise<string> {
  const placeHolder = t("This session's folder is gone. Choose where to save its snapshot.");
  const picked = await vscode.window.showWorkspaceFolderPick({ placeHolder, ignoreFocusOut: true });
  if (!picked) throw new Problem(t('This session has no project folder to save a snapshot in.'));
  return pathOf(picked.uri);
}

/** For a command whose text is on the clipboard already, and must go on without the snapshot. */
export async function saveIfPossible(
  parts: Parts,
  status: SessionStatus,
  rendered: RenderedSummary,
  trigger: Trigger,
): Promise<Saved | undefined> {
  try {
    return await save(parts, status, rendered, trigger);
  } catch (error) {
    parts.messages.warn(t('The summary is copied, but no snapshot was saved. {0}', causeOf(error)));
    return undefined;
  }
}
