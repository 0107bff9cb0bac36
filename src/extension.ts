import type * as vscode from 'vscode';
import { Configuration } from './editor/configuration';
import { Documents } from './editor/documents';
import { registerEvidence } from './editor/evidence';
import { registerGuardCommands } from './editor/guard/commands';
import { registerGuardUpkeep } from './editor/guard/upkeep';
import { registerKeep } from './editor/keep';
import { Messages } from './editor/messages';
import { registerNotices } from './editor/notices/register';
import { registerPanelWarnings } from './editor/panel/warnings';
import { registerRules } from './editor/rules';
import { registerSearch } from './editor/search/commands';
import { registerSessionPicker } from './editor/sessions/picker';
import { registerResume } from './editor/sessions/resume';
import { Sessions } from './editor/sessions/sessions';
import { registerSessionsView } from './editor/sessions/view';
import { registerSnapshotCommands } from './editor/snapshots/commands';
import { registerSnapshotsView } from './editor/snapshots/view';
import { registerActions } from './editor/status/actions';
import { registerStatusItem } from './editor/status/item';
import { registerSummaryCommands } from './editor/summary/commands';
import { registerTimeline } from './editor/timeline/register';

const FEATURES = [
  registerStatusItem,
  registerActions,
  registerNotices,
  registerPanelWarnings,
  registerSessionPicker,
  registerResume,
  registerSessionsView,
  registerSnapshotsView,
  registerSnapshotCommands,
  registerSummaryCommands,
  registerGuardCommands,
  registerGuardUpkeep,
  registerTimeline,
  registerEvidence,
  registerRules,
  registerSearch,
  registerKeep,
];

export function activate({ extensionUri, subscriptions, workspaceState }: vscode.ExtensionContext): void {
  const configuration = new Configuration();
  const messages = new Messages();
  const documents = new Documents();
  const sessions = new Sessions(configuration, messages, workspaceState);
  const parts = { extensionUri, configuration, messages, documents, sessions };
  subscriptions.push(sessions, ...FEATURES.map((register) => register(parts)), documents, configuration, messages);
}
