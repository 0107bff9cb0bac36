import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { FolderWatch } from '../../files/folder-watch';
import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { coalesce } from '../../session/following/coalesce';
import type { SessionStatus } from '../../session/status';
import { readWaitingRestore } from '../../session/waiting-restore';
import { snapshotsFolder } from '../../snapshots/names';
import { localTime } from '../../text/local-time';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import { projectsOf } from './projects';
import { RowProvider } from './tree';

const REST_BETWEEN_UPDATES_MS = 200;

/** The Snapshots view, which keeps itself up to date. */
export function registerSnapshotsView(parts: Parts): vscode.Disposable {
  const { sessions, configuration, messages } = parts;
  /** The audit of another session than the shown one, which stays until the light moves. */
  let asked: { status: SessionStatus; whileShown: unknown } | undefined;
  const audited = (): SessionStatus | undefined =>
    asked && asked.whileShown === sessions.focus.shown ? asked.status : sessions.focus.shown?.status;
  const provider = new RowProvider(async () => (await import('./rows')).topRows(parts, audited()));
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
    const compaction = status?.segment.hasClaudeSummary && [status.segment.id, status.segment.holdsState];
    return JSON.stringify([projects, compaction, localTime(new Date()).day, await Promise.all(waiting)]);
  }

  async function check(): Promise<void> {
    const projects = await projectsOf(parts);
    const folders = projects.map(snapshotsFolder);
    // The folders above tell when the first snapshot creates this one.
    const changed = await watch.check([...folders, ...folders.map((folder) => dirname(folder)), ...projects]);
    const haveChanged = folders.some((folder) => changed.has(folder)) || isStale;
    isStale = false;
    // An edit is stored at once, so that it outlives the file.
    for (const project of haveChanged ? projects : [])
      await (await import('../../session/user-edits')).keepCurrentEdits(configuration.setup().state, project);
    const before = around;
    if (view.visible) around = await surroundings(projects, audited());
    if (haveChanged || around !== before) provider.refresh();
  }
  const update = coalesce(() => check().catch(messages.record), REST_BETWEEN_UPDATES_MS);
  const watch = new FolderWatch((folder, name) => {
    const isInSnapshots = basename(folder) === 'snapshots';
    isStale ||= isInSnapshots;
    if (isInSnapshots || name === '.aura' || name === 'snapshots') void update();
  });

  async function showAudit(argument: unknown): Promise<void> {
    await sessions.use(argument, async (status, follower) => {
      const { shown } = sessions.focus;
      asked = follower === shown ? undefined : { status, whileShown: shown };
      provider.refresh();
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
