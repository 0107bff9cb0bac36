import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import type { Follower } from '../../following/follower';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { outlookOf } from '../../session/outlook';
import type { Listed } from '../../session/overview';
import { outlookLines, sessionRows, type SessionRow } from '../../views/sessions';
import { registerCommands } from '../commands';
import type { Parts } from '../parts';
import { workspaceFolders } from '../workspace';
import type { Sessions } from './sessions';

export const PAGE = 20;
const REST_BETWEEN_UPDATES_MS = 500;

type Node = SessionRow & Pick<Listed, 'session'> & { isPinned: boolean };

/** Any other row: a folder with its sessions, a line about a session, or "Show more". */
type Item = vscode.TreeItem & { nodes?: Node[] };

interface Page {
  nodes: Node[];
  hasMore: boolean;
}

/** The first sessions of the window, as rows. */
export async function sessionNodes({ listing, focus }: Sessions, count: number): Promise<Page> {
  const { sessions, hasMore } = await listing.first(count);
  const is = (follower: Follower | undefined, { session }: Listed): boolean => follower?.session.path === session.path;
  const markOf = (listed: Listed): string | false =>
    is(focus.pinned, listed) ? t('pinned') : is(focus.shown, listed) && t('followed');
  const nodes = sessionRows(sessions, workspaceFolders(), Date.now(), markOf).map((row) => ({
    ...row,
    session: row.listed.session,
    isPinned: is(focus.pinned, row.listed),
  }));
  return { nodes, hasMore };
}

/** The Sessions view. It reads transcripts only while it is visible, a page at a time. */
export function registerSessionsView({ sessions, configuration, messages }: Parts): vscode.Disposable {
  let count = PAGE;
  let shown: Page | undefined;
  const changed = new vscode.EventEmitter<Node[] | undefined>();

  // While a whole tree is redrawn, a row's menu has no row to act on. So rows are read first, and changed in place.
  const update = coalesce(async () => {
    const [before, next] = [shown, await sessionNodes(sessions, count)];
    const order = ({ nodes, hasMore }: Page): string => [hasMore, ...nodes.map(({ session }) => session.path)].join();
    const lookOf = (node: Node | undefined): string => [node?.spoken, node?.shortDescription].join();
    if (before && order(before) === order(next)) {
      const stale = before.nodes.filter((node, index) => lookOf(node) !== lookOf(next.nodes[index]));
      before.nodes.forEach((node, index) => Object.assign(node, next.nodes[index]));
      if (stale.length > 0) changed.fire(stale);
    } else {
      shown = next;
      if (before) changed.fire(undefined);
    }
  }, REST_BETWEEN_UPDATES_MS);

  /** The goal and the next step cost a pass over the transcript, so they wait until the user asks. */
  const outlookFor = ({ session, listed }: Node): Promise<string[]> =>
    listed.health
      ? outlookOf(session, configuration.setup()).then(outlookLines, (error: unknown) => [causeOf(error)])
      : Promise.resolve([]);

  const view = vscode.window.createTreeView<Node | Item>('contextGuard.sessions', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => ('session' in row ? itemOf(row) : row),
      async resolveTreeItem(item, row) {
        if ('session' in row) item.tooltip = [row.spoken, ...(await outlookFor(row))].join('\n\n');
        return item;
      },
      async getChildren(parent) {
        if (parent)
          return 'session' in parent
            ? [...(await outlookFor(parent)), parent.place].filter(Boolean).map(detailItem)
            : parent.nodes;
        if (!shown) await sessions.shownNow().then(update);
        return shown ? [...byFolder(shown.nodes), ...(shown.hasMore ? [moreItem()] : [])] : [];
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

/** A side bar has no room for a folder's name in each row, so with several, each gets a row of its own. */
function byFolder(nodes: Node[]): (Node | Item)[] {
  const projects = [...new Set(nodes.map(({ session }) => session.project))];
  if (projects.length < 2) return nodes;
  return projects.map((project) => {
    const own = nodes.filter(({ session }) => session.project === project);
    return Object.assign(new vscode.TreeItem(own[0]?.folder ?? '', vscode.TreeItemCollapsibleState.Expanded), {
      id: `folder ${project ?? ''}`,
      tooltip: project,
      iconPath: new vscode.ThemeIcon('root-folder'),
      nodes: own,
    });
  });
}

function itemOf({ shortLabel, shortDescription, spoken, session, isPinned, listed }: Node): vscode.TreeItem {
  const { Collapsed, None } = vscode.TreeItemCollapsibleState;
  return Object.assign(new vscode.TreeItem(shortLabel, listed.health ? Collapsed : None), {
    id: session.path,
    description: shortDescription,
    accessibilityInformation: { label: spoken },
    contextValue: isPinned ? 'pinnedSession' : 'session',
    command: { command: 'contextGuard.openTimeline', title: t('Timeline'), arguments: [{ session }] },
  });
}

function detailItem(text: string): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(text), { tooltip: text });
}

function moreItem(): vscode.TreeItem {
  const label = t('Show more');
  return Object.assign(new vscode.TreeItem(label), {
    iconPath: new vscode.ThemeIcon('ellipsis'),
    command: { command: 'contextGuard.showMoreSessions', title: label },
  });
}
