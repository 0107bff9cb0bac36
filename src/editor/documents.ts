import * as vscode from 'vscode';

const SCHEME = 'context-guard';

/** Read-only documents that exist only in memory, while their tab is open. */
export class Documents implements vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private serial = 0;
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => this.texts.get(query),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      // A change of language closes a document too, and opens it again at once.
      if (uri.scheme === SCHEME && !tabsOf(uri).length) this.texts.delete(uri.query);
    }),
  );

  /** `path` names the tab, and its extension decides the language. */
  add(path: string, text: string): vscode.Uri {
    const query = String(++this.serial);
    this.texts.set(query, text);
    return vscode.Uri.from({ scheme: SCHEME, path: `/${path}`, query });
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

/** The tabs that show a document, alone or as the new side of a diff. */
export function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => {
      const shown =
        input instanceof vscode.TabInputTextDiff ? input.modified : input instanceof vscode.TabInputText && input.uri;
      return shown && shown.toString() === uri.toString();
    });
}
