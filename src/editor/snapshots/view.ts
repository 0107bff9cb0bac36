import * as vscode from 'vscode';
import { FolderWatch } from '../../files/folder-watch';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { coalesce } from '../../session/following/coalesce';
import type { SessionStatus } from '../../session/status';
import { keepCurrentEdits } from '../../session/user-edits';
import { readWaitingRestore } from '../../session/waiting-restore';
import { localTime, snapshotsFolder } from '../../snapshots/names';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import { projectsOf, topRows } from './rows';
import { RowProvider } from './tree';

const REST_BETWEEN_UPDATES_MS = 200;

/** The Snapshots view, which keeps itself up to date. */
export function registerSnapshotsView(parts: Parts): vscode.Disposable {
  const { sessions, configuration, messages } = parts;
  const provider = new RowProvider(() => topRows(parts, sessions.focus.shown?.status));
  const view = vscode.window.createTreeView('contextGuard.snapshots', {
    treeDataProvider: provider,
    showCollapseAll: true,
  });
  let isStale = false;
  let around = '';

  /** What the rows depend on besides the files. */
  async function surroundings(projects: string[], status: SessionStatus | undefined): Promise<string> {
    const waiting = projects.map((project) =>
      readWaitingRestore(configuration.setup(), project).catch(() => undefined),
    );
    const audited = status?.segment.hasClaudeSummary && [status.segment.id, status.segment.holdsState];
    return JSON.stringify([projects, audited, localTime(new Date()).day, await Promise.all(waiting)]);
  }

  async function check(): Promise<void> {
    const projects = projectsOf(parts);
    const haveChanged = (await watch.check(projects.map(snapshotsFolder))).size > 0 || isStale;
    isStale = false;
    // An edit is stored at once, so that it outlives the file.
    if (haveChanged) for (const project of projects) await keepCurrentEdits(configuration.setup().state, project);
    const before = around;
    if (view.visible) around = await surroundings(projects, sessions.focus.shown?.status);
    if (haveChanged || around !== before) provider.refresh();
  }
  const update = coalesce(() => check().catch(messages.record), REST_BETWEEN_UPDATES_MS);
  const watch = new FolderWatch(() => {
    isStale = true;
    void update();
  });

  async function showAudit(argument: unknown): Promise<void> {
    await sessions.use(argument, async (_, follower) => {
      if (follower !== sessions.focus.shown) await sessions.focus.pin(follower);
      const node = (await provider.getChildren()).find(({ kind }) => kind === 'audit');
      if (!node) throw new Problem(t('This session has not been compacted yet.'));
      await view.reveal(node, { expand: true, focus: true });
    });
  }

  return vscode.Disposable.from(
    view,
    provider,
    watch,
    view.onDidChangeVisibility(update),
    sessions.focus.onDidChange(() => (sessions.focus.shown ?? view.visible) && update()),
    configuration.onDidChange(() => provider.refresh()),
    registerCommands(messages, { refreshSnapshots: () => provider.refresh(), showAudit }),
  );
}
