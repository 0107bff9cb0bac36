import { existsSync } from 'node:fs';
import { causeOf } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { lastAudit } from '../../session/audit';
import type { SessionStatus } from '../../session/status';
import { readWaitingRestore } from '../../session/waiting-restore';
import { listSnapshots, type Snapshot } from '../../snapshots/catalog';
import { claudeSummaryPath } from '../../snapshots/names';
import { baseName } from '../../text/paths';
import { sessionName } from '../../views/sessions';
import { auditRows, snapshotRows, type Row } from '../../views/snapshot-tree';
import { clockOf, dayName } from '../../views/time';
import type { Parts } from '../parts';
import { projectsOf } from './projects';

/** The top of the Snapshots view. Projects get rows of their own only when several have snapshots. */
export async function topRows(parts: Parts, audited: SessionStatus | undefined): Promise<Row[]> {
  const projects = await Promise.all(
    (await projectsOf(parts)).map(async (project) => ({ project, rows: await rowsOf(parts, project) })),
  );
  const filled = projects.filter(({ rows }) => rows.length > 0);
  const folders = filled.map(({ project, rows }) => ({
    key: project,
    label: baseName(project),
    tooltip: project,
    icon: 'root-folder',
    isExpanded: true,
    children: () => rows,
  }));
  return [...(audited ? auditRow(parts, audited) : []), ...(filled.length > 1 ? folders : (filled[0]?.rows ?? []))];
}

async function rowsOf({ configuration }: Parts, project: string): Promise<Row[]> {
  try {
    const rows = snapshotRows(await listSnapshots(project), new Date(), claudeSummaryRow);
    const waiting = await readWaitingRestore(configuration.setup(), project);
    if (!waiting) return rows;
    const description = t('{0}, until {1}', baseName(waiting.snapshotPath), clockOf(waiting.expires));
    const label = t('Waiting for /clear');
    return [{ key: 'waiting', label, description, icon: 'watch', kind: 'waitingRestore', project }, ...rows];
  } catch (error) {
    return [{ key: 'problem', label: causeOf(error), icon: 'error' }];
  }
}

function claudeSummaryRow({ path }: Snapshot): Row[] {
  const file = claudeSummaryPath(path);
  return existsSync(file) ? [{ key: 'claude', label: t("Claude's own summary"), icon: 'note', opens: { file } }] : [];
}

/** The audit costs a pass over the transcript, so it is made when the row is expanded. */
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
  return [{ key: `audit-${segment.id}`, label, description, icon: 'checklist', kind: 'audit', children }];
}
