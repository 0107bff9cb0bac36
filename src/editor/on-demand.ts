import * as vscode from 'vscode';
import { isReviewDocument } from '../state/reviews';
import { registerCommands, runCommand } from './commands';
import type { Parts } from './parts';

interface Feature {
  commands: string[];
  load: () => Promise<(parts: Parts) => vscode.Disposable>;
  /** It also serves this document, which a window may open with. */
  serves?: (path: string) => boolean;
}

/** The features that only a command needs. Their code is most of the extension's, and loads on first use. */
const FEATURES: Feature[] = [
  {
    commands: ['compactSession', 'reviewSummary', 'startFresh', 'saveSnapshot', 'refineSummary', 'pinToSummary'],
    load: async () => (await import('./summary/commands')).registerSummaryCommands,
    serves: isReviewDocument,
  },
  {
    commands: [
      ...['openSnapshot', 'restoreSnapshot', 'compareSnapshot', 'copySnapshotAsCompact', 'startFreshFromSnapshot'],
      ...['deleteSnapshot', 'deleteOlderSnapshots', 'cancelRestore'],
    ],
    load: async () => (await import('./snapshots/commands')).registerSnapshotCommands,
  },
  {
    commands: ['guardOn', 'guardOff', 'guardStatus', 'applyGuardChange', 'installPlugin'],
    load: async () => (await import('./guard/commands')).registerGuardCommands,
  },
  { commands: ['openTimeline'], load: async () => (await import('./timeline/register')).registerTimeline },
  { commands: ['openEvidence'], load: async () => (await import('./evidence')).registerEvidence },
  { commands: ['copyRule'], load: async () => (await import('./rules')).registerRules },
];

export function registerOnDemand(parts: Parts): vscode.Disposable {
  return vscode.Disposable.from(...FEATURES.map((feature) => standIn(parts, feature)));
}

/** Answers a feature's commands until the first of them has loaded it. */
function standIn(parts: Parts, { commands, load, serves }: Feature): vscode.Disposable {
  let loading: Promise<void> | undefined;
  const start = (): Promise<void> =>
    (loading ??= load().then(
      (register) => {
        registered.dispose();
        registered = register(parts);
      },
      (error: unknown) => {
        loading = undefined;
        throw error;
      },
    ));
  const forward =
    (name: string) =>
    (...args: unknown[]): Promise<void> =>
      start().then(() => runCommand(name, ...args));
  const noteDocument = ({ uri }: vscode.TextDocument): void => {
    if (serves?.(uri.fsPath)) start().catch(parts.messages.record);
  };

  let registered = vscode.Disposable.from(
    registerCommands(parts.messages, Object.fromEntries(commands.map((name) => [name, forward(name)]))),
    ...(serves ? [vscode.workspace.onDidOpenTextDocument(noteDocument)] : []),
  );
  vscode.workspace.textDocuments.forEach(noteDocument);
  return new vscode.Disposable(() => void registered.dispose());
}
