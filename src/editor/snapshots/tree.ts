import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { Row } from '../../views/snapshot-tree';

export type Node = Row & { id: string; parent: Node | undefined };

/** Shows rows in a tree view. */
export class RowProvider implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly topRows: () => Promise<Row[]>) {}

  refresh(): void {
    this.changed.fire(undefined);
  }

  async getChildren(parent?: Node): Promise<Node[]> {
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
