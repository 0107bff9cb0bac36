import type * as vscode from 'vscode';
import type { Configuration } from './configuration';
import type { Documents } from './documents';
import type { Messages } from './messages';
import type { Sessions } from './sessions/sessions';

/** What every feature is given. */
export interface Parts {
  extensionUri: vscode.Uri;
  configuration: Configuration;
  messages: Messages;
  sessions: Sessions;
  documents: Documents;
}
