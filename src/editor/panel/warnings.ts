import * as vscode from 'vscode';
import { takePanelWarning } from '../../state/panel-warnings';
import { aboutSession } from '../../views/sessions';
import type { Parts } from '../parts';

/** Shows what the SessionStart hook says to a session in the chat panel, which hides it. */
export function registerPanelWarnings({ sessions: { monitor }, configuration, messages }: Parts): vscode.Disposable {
  async function tell(): Promise<void> {
    for (const { session, status, isInPanel, isNotifiedByAnotherWindow } of monitor.followers) {
      const text =
        isInPanel && !isNotifiedByAnotherWindow && (await takePanelWarning(configuration.setup().state, session.id));
      if (text) messages.warn(status ? aboutSession(status, text) : text);
    }
  }
  const listener = (): void => void tell().catch(messages.record);
  monitor.on('scanned', listener);
  return new vscode.Disposable(() => monitor.off('scanned', listener));
}
