import { t } from '../../l10n/t';
import { readStatus, type SessionStatus } from '../../session/status';
import { readCompacting, writeCompacting } from '../../state/compacting';
import { claimTrackedNotice } from '../../state/notices';
import { afterCompaction, type Injection } from '../injection';
import type { HookCall } from './call';

/**
 * The session's own state, reaching up to this compaction. It comes from the shared state or from the transcript,
 * and never from the project's folder, which a clone can fill.
 */
export async function putBack(call: HookCall): Promise<Injection> {
  const { session, setup } = call;
  // The boundary is not written yet, so the last segment is the one that is being compacted.
  const [status, note] = await Promise.all([readStatus(session, setup), readCompacting(setup.state, session.id)]);
  const saved = note?.segmentId === status.segment.id ? note : undefined;
  if (saved?.reach === status.segment.reach) {
    const notice = saved.isCurrentTracked ? await trackedNotice(call).catch(call.report) : undefined;
    return { ...afterCompaction(saved.markdown, saved.snapshotPath, saved.argument), notice };
  }

  const { markdown } = await (await import('../../session/summarise')).summarise(session, setup);
  const mustSave = call.part === 1 && !saved;
  return afterCompaction(
    markdown,
    mustSave ? await saveLate(call, status, markdown).catch(call.report) : saved?.snapshotPath,
  );
}

/** Told once for a project, here or in the editor. */
async function trackedNotice({ session, setup, part }: HookCall): Promise<string | undefined> {
  return part === 1 && (await claimTrackedNotice(setup.state, session.project ?? ''))
    ? t('current.md is tracked by git, so it was left alone. Untrack it to keep it up to date.')
    : undefined;
}

/** Makes up for a PreCompact hook that failed or was never run. */
async function saveLate(
  { session, setup, report }: HookCall,
  status: SessionStatus,
  markdown: string,
): Promise<string> {
  const { path } = await (await import('../../session/save')).saveSnapshot(status, setup, markdown, 'auto-compact');
  const { id: segmentId, reach } = status.segment;
  await writeCompacting(setup.state, session.id, { segmentId, reach, markdown, snapshotPath: path }).catch(report);
  await report(t('The PreCompact hook failed or did not run, so the state was rebuilt from the transcript.'));
  return path;
}
