import * as vscode from 'vscode';

export function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => pathOf(uri));
}

/** The file in the active tab. Unlike `activeTextEditor`, it knows of files too large to be sent to extensions. */
export function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputText && input.uri.scheme === 'file' ? input.uri : undefined;
}

/** On Windows the editor spells a drive letter in lower case, and everything else in upper case. */
export function pathOf({ fsPath }: vscode.Uri): string {
  return fsPath.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}
