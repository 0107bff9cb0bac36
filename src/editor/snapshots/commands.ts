import * as vscode from 'vscode';
import { parseSummary } from '../../document/parse';
import { t } from '../../l10n/t';
import { compactCommand } from '../../notes/compact-command';
import { handoffFrom, restoreSnapshot, stateIn } from '../../session/handoff';
import { trackedNote } from '../../session/save-notices';
import { cancelRestore, readWaitingRestore } from '../../session/waiting-restore';
import { findSnapshot, type Snapshot } from '../../snapshots/catalog';
import { CURRENT } from '../../snapshots/names';
import { baseName, relativePath } from '../../text/paths';
import { fieldOf, registerCommands, runCommand } from '../commands';
import type { Parts } from '../parts';
import { pasteAdvice, shortFormButton } from '../summary/compact';
import { prepareDelivery } from '../summary/fresh';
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

  async function handOver(snapshot: Snapshot, handoff: string): Promise<string> {
    await vscode.env.clipboard.writeText(handoff);
    return prepareDelivery(parts, handoff, snapshot.path, (await sessions.shownNow())?.session, snapshot.project);
  }

  async function restore(snapshot: Snapshot): Promise<void> {
    const restored = await restoreSnapshot(snapshot, configuration.setup());
    await runCommand('refreshSnapshots');
    const sentences = [
      restored.isCurrentTracked ? trackedNote() : t('Restored {0}.', snapshot.name),
      await handOver(snapshot, restored.handoff),
      restored.backup && t('The old current.md is kept as {0}.', baseName(restored.backup)),
    ];
    messages.inform(sentences.filter(Boolean).join(' '));
  }

  async function compare({ path, name, project }: Snapshot): Promise<void> {
    const uris = [path, (await findSnapshot(project, CURRENT)).path].map((file) => vscode.Uri.file(file));
    await vscode.commands.executeCommand('vscode.diff', ...uris, `${name} ↔ ${CURRENT}`);
  }

  async function copyAsCompact(snapshot: Snapshot): Promise<void> {
    const markdown = await stateIn(snapshot);
    const summary = parseSummary(markdown) ?? [];
    await vscode.env.clipboard.writeText(compactCommand({ markdown, summary }));
    messages.inform(pasteAdvice(), shortFormButton(parts, summary, relativePath(snapshot.project, snapshot.path)));
  }

  async function cancel(argument: unknown): Promise<void> {
    const [setup, named] = [configuration.setup(), fieldOf(argument, 'project')];
    const projects = typeof named === 'string' ? [named] : (await foldersOf(parts)).folders.map((one) => one.project);
    const cancelled = [];
    for (const project of projects) {
      const waiting = await readWaitingRestore(setup, project);
      await cancelRestore(setup, project);
      if (waiting) cancelled.push(baseName(waiting.snapshotPath));
    }
    await runCommand('refreshSnapshots');
    messages.inform(
      cancelled.length > 0 ? t('Cancelled the restore of {0}.', cancelled.join(', ')) : t('No restore is waiting.'),
    );
  }

  return registerCommands(messages, {
    openSnapshot: onSnapshot(({ path }) => vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path))),
    restoreSnapshot: onSnapshot(restore),
    compareSnapshot: onSnapshot(compare),
    copySnapshotAsCompact: onSnapshot(copyAsCompact),
    startFreshFromSnapshot: onSnapshot(async (snapshot) =>
      messages.inform(await handOver(snapshot, await handoffFrom(snapshot))),
    ),
    deleteSnapshot: onSnapshot((snapshot) => deleteSnapshots(parts, [snapshot])),
    deleteOlderSnapshots: () => deleteOlderSnapshots(parts),
    cancelRestore: cancel,
    forgetConversations: () => forgetConversations(parts),
  });
}
