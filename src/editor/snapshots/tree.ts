import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { coalesce } from '../../following/coalesce';
import type { Row } from '../../views/snapshot-tree';

export type Node = Row & { id: string; parent: Node | undefined };

/** Shows rows in a tree view. */
export class RowProvider implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  /** The children that the view has asked for, by their parent. The top rows are under the provider itself. */
  private shown = new WeakMap<object, Promise<Node[]>>();
  private refreshed: Promise<void> = Promise.resolve();

  constructor(private readonly topRows: () => Promise<Row[]>) {}

  /** While a tree is redrawn, a row's menu and buttons have no row to act on. So it is redrawn only for a change. */
  refresh(): void {
    this.refreshed = this.redrawIfChanged();
  }

  private readonly redrawIfChanged = coalesce(async () => {
    if (await this.updateInPlace().catch(() => false)) return;
    this.shown = new WeakMap();
    this.changed.fire(undefined);
  });

  /** Reads the shown rows again, and tells whether they all still look the same. */
  private async updateInPlace(parent?: Node): Promise<boolean> {
    const nodes = await this.shown.get(parent ?? this);
    if (!nodes) return true;
    const fresh = await this.read(parent);
    const look = (all: Node[]): string => JSON.stringify(all.map((node) => this.getTreeItem(node)));
    if (look(nodes) !== look(fresh)) return false;
    for (const [index, node] of nodes.entries())
      if (!(await this.updateInPlace(Object.assign(node, fresh[index])))) return false;
    return true;
  }

  async getChildren(parent?: Node): Promise<Node[]> {
    await this.refreshed;
    const nodes = this.shown.get(parent ?? this) ?? this.read(parent);
    this.shown.set(parent ?? this, nodes);
    return nodes;
  }

  private async read(parent?: Node): Promise<Node[]> {
    const rows = parent ? await parent.children?.() : await this.topRows();
    return (rows ?? []).map((row) => ({ ...row, id: `${parent?.id ?? ''}/${row.key}`, parent }));
  }

  getParent(node: Node): Node | undefined {
    return node.parent;
  }

  getTreeItem({ id, label, description, tooltip, icon, kind, opens, children, isExpanded }: Node): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    return Object.assign(new vscode.TreeItem(label), {
      id,
      description,
      tooltip,
      iconPath: icon && new vscode.ThemeIcon(icon),
      contextValue: kind,
      collapsibleState: !children ? None : isExpanded ? Expanded : Collapsed,
      command: opens && commandOf(opens, label),
    });
  }

  dispose(): void {
    this.changed.dispose();
  }
}

function commandOf(opens: NonNullable<Row['opens']>, title: string): vscode.Command {
  return 'file' in opens
    ? { command: 'vscode.open', title, arguments: [vscode.Uri.file(resolve(opens.project ?? '', opens.file))] }
    : { command: 'contextGuard.openEvidence', title, arguments: [opens.transcript, opens.line] };
}
