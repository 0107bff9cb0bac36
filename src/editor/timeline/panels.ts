import type * as vscode from 'vscode';
import type { Session } from '../../session/session';
import { TimelinePanel, type TimelineHost } from './panel';

/** The open timelines: one panel for each session. */
export class TimelinePanels implements vscode.Disposable {
  private readonly byPath = new Map<string, TimelinePanel>();

  constructor(private readonly host: TimelineHost) {}

  async show(session: Session): Promise<void> {
    const { path } = session;
    const panel = this.byPath.get(path) ?? new TimelinePanel(session, this.host, () => this.byPath.delete(path));
    this.byPath.set(path, panel);
    await panel.reveal();
  }

  dispose(): void {
    for (const panel of this.byPath.values()) panel.dispose();
  }
}
