import * as vscode from 'vscode';
import type { Follower } from '../../following/follower';
import type { Session } from '../../session/session';
import { shaped } from '../../text/fields';
import { registerCommands } from '../commands';
import { openEvidence } from '../evidence';
import type { Parts } from '../parts';
import { copyRule } from '../rules';
import { storedSession } from '../sessions/stored';
import { TIMELINE_VIEW, TimelinePanel, type TimelineHost } from './panel';

/** Opens timelines: one panel for each session. */
export function registerTimeline(parts: Parts): vscode.Disposable {
  const { extensionUri, configuration, sessions, messages } = parts;
  const { monitor } = sessions;
  const panels = new Map<string, TimelinePanel>();
  const host: TimelineHost = {
    extensionUri,
    setup: configuration.setup,
    follow(session, onChange) {
      const held = monitor.hold(session);
      const listener = ({ session: { path }, reading }: Follower): void => {
        if (path === session.path && reading.kind !== 'reading') onChange();
      };
      monitor.on('read', listener);
      return new vscode.Disposable(async () => {
        monitor.off('read', listener);
        (await held).release();
      });
    },
    openEvidence: ({ path }, offset, where) => openEvidence(parts, path, { offset }, where),
    copyRule: (rule, session) => copyRule(parts, rule, session),
    report: messages.report,
  };

  function add(session: Session, restored?: vscode.WebviewPanel): TimelinePanel {
    const timeline = new TimelinePanel(session, host, () => panels.delete(session.path), restored);
    panels.set(session.path, timeline);
    sessions.tabs.addTimeline(timeline.panel, session);
    return timeline;
  }
  const show = (session: Session): Promise<void> => (panels.get(session.path) ?? add(session)).reveal();

  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(TIMELINE_VIEW, {
      deserializeWebviewPanel(restored, state) {
        const session = shaped(storedSession, state);
        if (session && !panels.has(session.path)) add(session, restored);
        else restored.dispose();
        return Promise.resolve();
      },
    }),
    registerCommands(messages, {
      async openTimeline(argument) {
        const { follower, release } = await sessions.hold(argument);
        await show(follower.session).finally(release);
      },
    }),
  );
}
