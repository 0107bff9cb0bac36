import * as vscode from 'vscode';
import { parseSummary } from '../../document/parse';
import { t } from '../../l10n/t';
import { compactCommand } from '../../notes/compact-command';
import { handoffFrom, restoreSnapshot, stateIn, type Handoff } from '../../session/handoff';
import { trackedNote } from '../../session/save-notices';
import { restoresWaitingIn } from '../../session/waiting-restore';
import { findSnapshot, type Snapshot } from '../../snapshots/catalog';
import { CURRENT } from '../../snapshots/names';
import { removeRestore } from '../../state/restores';
import { baseName, relativePath } from '../../text/paths';
import { sourceName } from '../../views/handoff';
import { fieldOf, registerCommands, runCommand } from '../commands';
import type { Parts } from '../parts';
import { pasteAdvice, shortFormButton } from '../summary/compact';
import { deliver } from '../summary/fresh';
import { deleteOlderSnapshots, deleteSnapshots } from './delete';
import { forgetConversations } from './forget';
import { pickSnapshot } from './pick';
import { foldersOf } from './projects';

export function registerSnapshotCommands(parts: Parts): vscode.Disposable {
  const { messages, configuration, sessions } = parts;
  const onSnapshot =
    (action: (snapshot: Snapshot) => unknown) =>
    async (argument: unknown): Promise<void> => {
      const snapshot = await pickSnapshot(parts, argument);
      if (snapshot) await action(snapshot);
    };

  /** `before` and `after` stand around the sentence on what to do next. */
  async function handOver({ path }: Snapshot, handoff: Handoff, before?: string, after?: string): Promise<void> {
    const { text, wentOn } = handoff;
    await vscode.env.clipboard.writeText(text);
    const advice = await deliver(parts, handoff, { snapshotPath: path });
    messages.inform(
      [before, advice, after, wentOn && t('The session went on after this snapshot.')].filter(Boolean).join(' '),
      wentOn && [t('Use the latest state'), () => runCommand('startFresh', wentOn)],
    );
  }

  async function restore(snapshot: Snapshot): Promise<void> {
    const { handoff, isCurrentTracked, backup } = await restoreSnapshot(snapshot, configuration.setup());
    await runCommand('refreshSnapshots');
    await handOver(
      snapshot,
      handoff,
      isCurrentTracked ? trackedNote() : t('Restored {0}.', snapshot.name),
      backup && t('The old current.md is kept as {0}.', baseName(backup)),
    );
  }

  async function compare({ path, name, project }: Snapshot): Promise<void> {
    const uris = [path, (await findSnapshot(project, CURRENT)).path].map((file) => vscode.Uri.file(file));
    await vscode.commands.executeCommand('vscode.diff', ...uris, `${name} ↔ ${CURRENT}`);
  }

  async function copyAsCompact(snapshot: Snapshot): Promise<void> {
    const markdown = await stateIn(snapshot);
    const summary = parseSummary(markdown) ?? [];
    await vscode.env.clipboard.writeText(compactCommand({ markdown, summary }));
    const isInPanel = sessions.focus.shown?.isInPanel;
    const shortForm = shortFormButton(parts, summary, relativePath(snapshot.project, snapshot.path));
    messages.inform(pasteAdvice(isInPanel), !isInPanel && shortForm);
  }

  /** A row's own, or from the palette all of the window's. */
  async function cancel(argument: unknown): Promise<void> {
    const [setup, named] = [configuration.setup(), fieldOf(argument, 'restore')];
    const lists = (await foldersOf(parts)).folders.map(({ project }) => restoresWaitingIn(setup, project));
    const waiting = (await Promise.all(lists)).flat().filter(({ name }) => named === undefined || name === named);
    for (const { name } of waiting) await removeRestore(setup.state, name);
    await runCommand('refreshSnapshots');
    const sources = [...new Set(waiting.map((one) => `“${sourceName(one)}”`))].join(', ');
    messages.inform(sources ? t('Cancelled the hand-off from {0}.', sources) : t('No restore is waiting.'));
  }

  return registerCommands(messages, {
    openSnapshot: onSnapshot(({ path }) => vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path))),
    restoreSnapshot: onSnapshot(restore),
    compareSnapshot: onSnapshot(compare),
    copySnapshotAsCompact: onSnapshot(copyAsCompact),
    startFreshFromSnapshot: onSnapshot(async (snapshot) =>
      handOver(snapshot, await handoffFrom(snapshot, configuration.setup())),
    ),
    deleteSnapshot: onSnapshot((snapshot) => deleteSnapshots(parts, [snapshot])),
    deleteOlderSnapshots: () => deleteOlderSnapshots(parts),
    cancelRestore: cancel,
    forgetConversations: () => forgetConversations(parts),
  });
}
