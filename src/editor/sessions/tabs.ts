import * as vscode from 'vscode';
import { projectsFolder } from '../../claude/projects';
import { Session, sessionInFile } from '../../session/session';
import type { Setup } from '../../session/setup';
import { readReview } from '../../state/reviews';
import { isWithin } from '../../text/paths';
import { readOrigin } from '../../transcript/origin';
import { activeFile, pathOf } from '../workspace';

/** Tells which session an editor tab is about: a transcript, a summary under review, or a timeline. */
export class SessionTabs implements vscode.Disposable {
  private readonly timelines = new Map<vscode.WebviewPanel, Session>();
  private lastFile: { path: string; session: Promise<Session | undefined> } | undefined;
  private readonly changed = new vscode.EventEmitter<unknown>();
  readonly onDidChange = this.changed.event;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs((event) => this.changed.fire(event)),
    vscode.window.tabGroups.onDidChangeTabGroups((event) => this.changed.fire(event)),
  );

  constructor(private readonly setup: () => Setup) {}

  /** A tab does not tell which webview it shows, so each timeline is made known here. */
  addTimeline(panel: vscode.WebviewPanel, session: Session): void {
    this.timelines.set(panel, session);
    panel.onDidChangeViewState((event) => this.changed.fire(event));
    panel.onDidDispose(() => this.changed.fire(this.timelines.delete(panel)));
    this.changed.fire(panel);
  }

  /** The session of the active tab. A file is looked into once, for as long as it stays in front. */
  async active(): Promise<Session | undefined> {
    const file = activeFile();
    const path = file && pathOf(file);
    if (path !== this.lastFile?.path)
      this.lastFile = path === undefined ? undefined : { path, session: this.inFile(path).catch(() => undefined) };
    return this.lastFile?.session ?? [...this.timelines].find(([panel]) => panel.active)?.[1];
  }

  /** Any other JSON Lines or Markdown file is none of our business. */
  async inFile(path: string): Promise<Session | undefined> {
    const { state, configFolder } = this.setup();
    const review = await readReview(state, path);
    if (review) return new Session(review.sessionId, review.transcript, review.project);
    if (!/\.jsonl$/i.test(path)) return undefined;
    const isTranscript = isWithin(projectsFolder(configFolder), path) || (await readOrigin(path))?.uuid !== undefined;
    return isTranscript ? sessionInFile(path) : undefined;
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }
}
