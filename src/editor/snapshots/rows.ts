import { existsSync } from 'node:fs';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { lastAudit } from '../../session/audit';
import type { SessionStatus } from '../../session/status';
import { summarise } from '../../session/summarise';
import { restoresWaitingIn } from '../../session/waiting-restore';
import { snapshotsIn, type Snapshot, type SnapshotFolder } from '../../snapshots/catalog';
import { claudeSummaryPath } from '../../snapshots/names';
import type { WaitingRestore } from '../../state/restores';
import { deliveryAdvice, receiverName, sourceName } from '../../views/handoff';
import { sessionName } from '../../views/sessions';
import { auditRows, retiredRows, snapshotRows, type Row } from '../../views/snapshot-tree';
import { folderName } from '../../views/snapshots';
import { clockOf, dayName } from '../../views/time';
import type { Parts } from '../parts';
import type { WindowFolders } from './projects';

/** The top of the Snapshots view. Folders get rows of their own, unless all snapshots are in the window's first. */
export async function topRows(
  parts: Parts,
  { folders, roots }: WindowFolders,
  audited: SessionStatus | undefined,
): Promise<Row[]> {
  const listed = await Promise.all(folders.map(async (folder) => ({ folder, rows: await rowsOf(parts, folder) })));
  const filled = listed.filter(({ rows }) => rows.length > 0);
  const folderRows = filled.map(({ folder, rows }) => ({
    key: folder.path,
    label: folderName(folder, roots),
    tooltip: folder.path,
    icon: folder.removedWorktree === undefined ? 'root-folder' : 'archive',
    isExpanded: folder.removedWorktree === undefined,
    children: () => rows,
  }));
  const isFlat = filled.every(({ folder }) => folder === folders[0]);
  return [...(audited ? auditRow(parts, audited) : []), ...(isFlat ? (filled[0]?.rows ?? []) : folderRows)];
}

async function rowsOf({ configuration }: Parts, folder: SnapshotFolder): Promise<Row[]> {
  const { project, removedWorktree } = folder;
  try {
    const rows = snapshotRows(await snapshotsIn(folder), new Date(), claudeSummaryRow);
    const waiting = removedWorktree === undefined ? await restoresWaitingIn(configuration.setup(), project) : [];
    return [...waiting.map(waitingRow), ...rows];
  } catch (error) {
    return [{ key: 'problem', label: causeOf(error), icon: 'error' }];
  }
}

function waitingRow(waiting: WaitingRestore): Row {
  const { name, receiver, expires } = waiting;
  const until = t('{0}, until {1}', sourceName(waiting), clockOf(expires));
  return {
    key: name,
    label: receiver ? t('Waiting for /clear') : t('Waiting for a session'),
    description: receiver?.sessionId === undefined ? until : receiverName(receiver),
    tooltip: `${deliveryAdvice({ waiting, replaced: undefined })}\n${until}`,
    icon: 'watch',
    kind: 'waitingRestore',
    restore: name,
  };
}

function claudeSummaryRow({ path }: Snapshot): Row[] {
  const file = claudeSummaryPath(path);
  return existsSync(file) ? [{ key: 'claude', label: t("Claude's own summary"), icon: 'note', opens: { file } }] : [];
}

/** The audit and the retired lines each cost a pass over the transcript, so they wait until their row is expanded. */
function auditRow({ configuration }: Parts, status: SessionStatus): Row[] {
  const { session, segment, title } = status;
  if (!segment.opening || !segment.hasClaudeSummary) return [];
  const time = new Date(segment.opening.at.timestamp ?? NaN);
  async function children(): Promise<Row[]> {
    const audit = await lastAudit(status, configuration.setup());
    return audit ? auditRows(audit, session.path) : [];
  }
  const label = t('Last compaction');
  const when = Number.isNaN(time.getTime()) ? '' : `${dayName(time, new Date())} ${clockOf(time)} · `;
  const description = when + sessionName(title, session.id);
  const retired = async (): Promise<Row[]> =>
    retiredRows((await summarise(session, configuration.setup())).summary, session);
  return [
    { key: `audit-${segment.id}`, label, description, icon: 'checklist', kind: 'audit', children },
    {
      key: `retired-${segment.id}`,
      label: t('Retired lines'),
      description: sessionName(title, session.id),
      icon: 'archive',
      children: retired,
    },
  ];
}
