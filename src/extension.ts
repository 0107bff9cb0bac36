import type * as vscode from 'vscode';
import { Configuration } from './editor/configuration';
import { Documents } from './editor/documents';
import { registerGuardUpkeep } from './editor/guard/upkeep';
import { Messages } from './editor/messages';
import { registerNotices } from './editor/notices/register';
import { registerOnDemand } from './editor/on-demand';
import { registerSessionPicker } from './editor/sessions/picker';
import { Sessions } from './editor/sessions/sessions';
import { registerSessionsView } from './editor/sessions/view';
import { registerSnapshotsView } from './editor/snapshots/view';
import { registerActions } from './editor/status/actions';
import { registerStatusItem } from './editor/status/item';

const FEATURES = [
  registerStatusItem,
  registerActions,
  registerNotices,
  registerSessionPicker,
  registerSessionsView,
  registerSnapshotsView,
  registerGuardUpkeep,
  registerOnDemand,
];

export function activate({ extensionUri, subscriptions }: vscode.ExtensionContext): void {
  const configuration = new Configuration();
  const messages = new Messages();
  const documents = new Documents();
  const sessions = new Sessions(configuration, messages);
  const parts = { extensionUri, configuration, messages, documents, sessions };
  subscriptions.push(sessions, ...FEATURES.map((register) => register(parts)), documents, configuration, messages);
}
