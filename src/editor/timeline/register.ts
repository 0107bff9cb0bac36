import * as vscode from 'vscode';
import type { Follower } from '../../session/following/follower';
import { registerCommands } from '../commands';
import { copyRule, openEvidence } from '../evidence';
import type { Parts } from '../parts';
import { TimelinePanels } from './panels';

export function registerTimeline(parts: Parts): vscode.Disposable {
  const { extensionUri, configuration, sessions, messages } = parts;
  const { monitor } = sessions;
  const panels = new TimelinePanels({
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
    openEvidence: ({ path }, offset) => openEvidence(parts, path, { offset }),
    copyRule: (rule) => copyRule(parts, rule),
    report: messages.report,
  });
  return vscode.Disposable.from(
    panels,
    registerCommands(messages, {
      async openTimeline(argument) {
        const { follower, release } = await sessions.hold(argument);
        await panels.show(follower.session).finally(release);
      },
    }),
  );
}
