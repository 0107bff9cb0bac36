import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import type { Listed } from '../../following/listing';
import { t } from '../../l10n/t';
import { sessionRow, type SessionRow } from '../../views/sessions';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import type { Sessions } from './sessions';

export const PAGE = 20;
const REST_BETWEEN_UPDATES_MS = 500;

type Node = SessionRow & Pick<Listed, 'session'> & { isPinned: boolean };

interface Page {
  nodes: Node[];
  hasMore: boolean;
}

/** The first sessions of the window, as rows. */
export async function sessionNodes({ listing, focus }: Sessions, count: number): Promise<Page> {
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
  let shown: Page | undefined;
  const changed = new vscode.EventEmitter<Node[] | undefined>();

  // While a whole tree is redrawn, a row's menu has no row to act on. So rows are read first, and changed in place.
  const update = coalesce(async () => {
    const [before, next] = [shown, await sessionNodes(sessions, count)];
    const order = ({ nodes, hasMore }: Page): string => [hasMore, ...nodes.map(({ session }) => session.path)].join();
    if (before && order(before) === order(next)) {
      const stale = before.nodes.filter(({ spoken }, index) => spoken !== next.nodes[index]?.spoken);
      before.nodes.forEach((node, index) => Object.assign(node, next.nodes[index]));
      if (stale.length > 0) changed.fire(stale);
    } else {
      shown = next;
      if (before) changed.fire(undefined);
    }
  }, REST_BETWEEN_UPDATES_MS);

  const view = vscode.window.createTreeView<Node | 'more'>('contextGuard.sessions', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => (row === 'more' ? moreItem() : itemOf(row)),
      async getChildren(parent) {
        if (!shown) await sessions.shownNow().then(update);
        return parent || !shown ? [] : [...shown.nodes, ...(shown.hasMore ? ['more' as const] : [])];
      },
    },
  });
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
        return update();
      },
    }),
  );
}

function itemOf({ shortLabel, description, spoken, session, isPinned }: Node): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(shortLabel), {
    id: session.path,
    description,
    tooltip: spoken,
    accessibilityInformation: { label: spoken },
    contextValue: isPinned ? 'pinnedSession' : 'session',
    command: { command: 'contextGuard.openTimeline', title: t('Timeline'), arguments: [{ session }] },
  });
}

function moreItem(): vscode.TreeItem {
  const label = t('Show more');
  return Object.assign(new vscode.TreeItem(label), {
    iconPath: new vscode.ThemeIcon('ellipsis'),
    command: { command: 'contextGuard.showMoreSessions', title: label },
  });
}
