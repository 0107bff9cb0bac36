import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import { coalesce } from '../../session/following/coalesce';
import type { Listed } from '../../session/following/listing';
import { sessionRow, type SessionRow } from '../../views/sessions';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import type { Sessions } from './sessions';

export const PAGE = 20;
const REST_BETWEEN_UPDATES_MS = 500;

export type Node = SessionRow & Pick<Listed, 'session'> & { isPinned: boolean };

/** The first sessions of the window, as rows. */
export async function sessionNodes(
  { listing, focus }: Sessions,
  count: number,
): Promise<{ nodes: Node[]; hasMore: boolean }> {
  const { sessions, hasMore } = await listing.first(count);
  const nodes = sessions.map((listed) => {
    const { session } = listed;
    const isPinned = focus.pinned?.session.path === session.path;
    const isShown = focus.shown?.session.path === session.path;
    return { ...sessionRow(listed, { isShown, isPinned }, Date.now()), session, isPinned };
  });
  return { nodes, hasMore };
}

/** The Sessions view. It reads transcripts only while it is visible, a page at a time. */
export function registerSessionsView({ sessions, messages }: Parts): vscode.Disposable {
  let count = PAGE;
  let shown = '';
  const changed = new vscode.EventEmitter<undefined>();

  async function rows(): Promise<(Node | 'more')[]> {
    const { nodes, hasMore } = await sessionNodes(sessions, count);
    return hasMore ? [...nodes, 'more'] : nodes;
  }
  const fingerprint = (all: (Node | 'more')[]): string =>
    all.map((row) => (row === 'more' ? row : row.session.path + row.spoken)).join();

  const view = vscode.window.createTreeView<Node | 'more'>('contextGuard.sessions', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => (row === 'more' ? moreItem() : itemOf(row)),
      async getChildren() {
        await sessions.shownNow();
        const all = await rows();
        shown = fingerprint(all);
        return all;
      },
    },
  });
  // A redraw closes tooltips and menus, so only a row that changed causes one.
  const update = coalesce(async () => {
    if (view.visible && fingerprint(await rows()) !== shown) changed.fire(undefined);
  }, REST_BETWEEN_UPDATES_MS);
  const updateSoon = (): void => void (view.visible && update().catch(messages.record));
  sessions.monitor.on('read', updateSoon);

  return vscode.Disposable.from(
    view,
    changed,
    view.onDidChangeVisibility(updateSoon),
    sessions.focus.onDidChange(updateSoon),
    registerCommands(messages, {
      showMoreSessions() {
        count += PAGE;
        changed.fire(undefined);
      },
    }),
  );
}

function itemOf({ label, description, spoken, session, isPinned }: Node): vscode.TreeItem {
  return {
    id: session.path,
    label,
    description,
    tooltip: spoken,
    accessibilityInformation: { label: spoken },
    contextValue: isPinned ? 'pinnedSession' : 'session',
    command: { command: 'contextGuard.openTimeline', title: t('Timeline'), arguments: [{ session }] },
  };
}

function moreItem(): vscode.TreeItem {
  const label = t('Show more');
  return {
    label,
    iconPath: new vscode.ThemeIcon('ellipsis'),
    command: { command: 'contextGuard.showMoreSessions', title: label },
  };
}
