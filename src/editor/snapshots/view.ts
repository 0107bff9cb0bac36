import * as vscode from 'vscode';
import { readSettingsLayers } from '../../claude/settings';
import { coalesce } from '../../following/coalesce';
import { SnapshotWatch } from '../../following/snapshot-watch';
import { isGuardOn } from '../../guard/presence';
import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { restoresWaitingIn } from '../../session/waiting-restore';
import { countSnapshotProjects } from '../../state/snapshot-projects';
import { localTime } from '../../text/local-time';
import { registerCommands, setContext } from '../commands';
import { NotYet } from '../messages';
import type { Parts } from '../parts';
import { workspaceFolders } from '../workspace';
import { foldersOf, projectsOf } from './projects';
import { topRows } from './rows';
import { RowProvider } from './tree';

const REST_BETWEEN_UPDATES_MS = 200;

/** The Snapshots view, which keeps itself up to date. */
export function registerSnapshotsView(parts: Parts): vscode.Disposable {
  const { sessions, configuration, messages } = parts;
  /** The audit of another session than the shown one, which stays until the light moves. */
  let asked: { status: SessionStatus; whileShown: unknown } | undefined;
  const audited = (): SessionStatus | undefined =>
    asked && asked.whileShown === sessions.focus.shown ? asked.status : sessions.focus.shown?.status;
  /** Finding every folder costs too much for each check, so those last shown are watched. */
  let shownProjects: string[] = [];
  const provider = new RowProvider(async () => {
    const found = await foldersOf(parts);
    shownProjects = found.folders.map(({ project }) => project);
    return topRows(parts, found, audited());
  });
  const view = vscode.window.createTreeView('contextGuard.snapshots', {
    treeDataProvider: provider,
    showCollapseAll: true,
  });
  let lastSurroundings = '';

  /** What the rows depend on besides the files. */
  async function surroundings(projects: string[], status: SessionStatus | undefined): Promise<string> {
    const waiting = projects.map(async (project) =>
      (await restoresWaitingIn(configuration.setup(), project)).map(({ name, expires }) => [name, expires]),
    );
    const compaction = status?.segment.hasClaudeSummary && [status.segment.id, status.segment.holdsState];
    const known = await countSnapshotProjects(configuration.setup().state);
    return JSON.stringify([projects, known, compaction, localTime(new Date()).day, await Promise.all(waiting)]);
  }

  /** For the view's offer to turn the guard on. With a session, the status item tells. */
  async function noteWorkspaceGuard(): Promise<void> {
    const layers = await readSettingsLayers(configuration.setup().configFolder, workspaceFolders()[0]);
    if (!sessions.focus.shown) setContext('isGuardOn', isGuardOn(layers));
  }

  async function check(): Promise<void> {
    if (view.visible && !sessions.focus.shown) await noteWorkspaceGuard();
    const projects = await projectsOf(parts, view.visible ? shownProjects : []);
    const haveFilesChanged = await watch.check(projects);
    const before = lastSurroundings;
    if (view.visible) lastSurroundings = await surroundings(projects, audited());
    if (haveFilesChanged || lastSurroundings !== before) provider.refresh();
  }
  const update = coalesce(() => check().catch(messages.record), REST_BETWEEN_UPDATES_MS);
  const watch = new SnapshotWatch(configuration.setup, () => void update(), messages.record);

  async function showAudit(argument: unknown): Promise<void> {
    await sessions.use(argument, async (status, follower) => {
      const { shown } = sessions.focus;
      asked = follower === shown ? undefined : { status, whileShown: shown };
      provider.refresh();
      const node = (await provider.getChildren()).find(({ kind }) => kind === 'audit');
      if (!node) throw new NotYet(t('This session has not been compacted yet.'));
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
