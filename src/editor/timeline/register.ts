import * as vscode from 'vscode';
import type { Follower } from '../../following/follower';
import type { Session } from '../../session/session';
import { registerCommands } from '../commands';
import { openEvidence } from '../evidence';
import type { Parts } from '../parts';
import { copyRule } from '../rules';
import { TimelinePanel, type TimelineHost } from './panel';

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
    copyRule: (rule) => copyRule(parts, rule),
    report: messages.report,
  };

  async function show(session: Session): Promise<void> {
    const panel = panels.get(session.path) ?? new TimelinePanel(session, host, () => panels.delete(session.path));
    panels.set(session.path, panel);
    await panel.reveal();
  }

  return vscode.Disposable.from(
    new vscode.Disposable(() => panels.forEach((panel) => panel.dispose())),
    registerCommands(messages, {
      async openTimeline(argument) {
        const { follower, release } = await sessions.hold(argument);
        await show(follower.session).finally(release);
      },
    }),
  );
}
