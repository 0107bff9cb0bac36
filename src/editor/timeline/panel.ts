import * as vscode from 'vscode';
import { t } from '../../l10n/t';
import type { Session } from '../../session/session';
import { excerpt } from '../../text/excerpt';
import type { FromPage, ToPage } from '../../views/timeline/messages';
import { toStored } from '../sessions/stored';
import { pageHtml } from './page';
import { TimelinePresenter, type PresenterHost } from './presenter';

export const TIMELINE_VIEW = 'contextGuard.timeline';
const TAB_TITLE_CHARS = 32;

export interface TimelineHost extends Omit<PresenterHost, 'openEvidence'> {
  extensionUri: vscode.Uri;
  openEvidence(session: Session, offset: number, where: vscode.TextDocumentShowOptions): Promise<void>;
  follow(session: Session, onChange: () => void): vscode.Disposable;
}

/** One session's timeline in an editor tab. It reads nothing while it is hidden. */
export class TimelinePanel {
  readonly panel: vscode.WebviewPanel;
  private readonly presenter: TimelinePresenter;
  private isClosed = false;

  /** `restored` is the empty tab that the editor brings back after a reload. */
  constructor(session: Session, host: TimelineHost, onClose: () => void, restored?: vscode.WebviewPanel) {
    const dist = vscode.Uri.joinPath(host.extensionUri, 'dist');
    this.panel =
      restored ??
      vscode.window.createWebviewPanel(TIMELINE_VIEW, t('Timeline'), vscode.ViewColumn.Active, {
        // Coming back from another tab should find the same row.
        retainContextWhenHidden: true,
      });
    this.panel.iconPath = vscode.Uri.joinPath(host.extensionUri, 'media', 'timeline.svg');
    const { One, Two } = vscode.ViewColumn;
    // Always the same other column, and the keyboard stays here, so that one can go through the rows.
    const openEvidence: PresenterHost['openEvidence'] = (_session, offset) =>
      host.openEvidence(session, offset, {
        viewColumn: this.panel.viewColumn === One ? Two : One,
        preserveFocus: true,
      });
    this.presenter = new TimelinePresenter(session, { ...host, openEvidence }, (message) => this.post(message));

    const { webview } = this.panel;
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
    const refreshIfVisible = (): void => {
      if (this.panel.visible) void this.presenter.refresh();
    };
    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: FromPage) => this.presenter.receive(message)),
      // What is sent before the page's script runs may be lost.
      webview.onDidReceiveMessage(({ kind }: FromPage) => {
        if (kind === 'ready') this.post({ kind: 'remember', state: toStored(session) });
      }),
      this.panel.onDidChangeViewState(refreshIfVisible),
      host.follow(session, refreshIfVisible),
    );
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      listeners.dispose();
      onClose();
    });
    const addressOf = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
    webview.html = pageHtml(webview.cspSource, addressOf('timeline.js'), addressOf('timeline.css'));
  }

  reveal(): Promise<void> {
    this.panel.reveal();
    return this.presenter.refresh();
  }

  private post(message: ToPage): void {
    if (this.isClosed) return;
    if (message.kind === 'view') this.panel.title = t('Timeline: {0}', excerpt(message.view.title, TAB_TITLE_CHARS));
    void this.panel.webview.postMessage(message);
  }
}
