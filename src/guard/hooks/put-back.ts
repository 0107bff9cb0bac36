import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { readCompacting, writeCompacting } from '../../state/compacting';
import { claimTrackedNotice } from '../../state/notices';
import { readSince } from '../../transcript/since';
import { afterCompaction, type Injection } from '../injection';
import type { HookCall } from './call';

/**
 * The session's own state, reaching up to this compaction. It comes from the shared state or from the transcript,
 * and never from the project's folder, which a clone can fill.
 */
export async function putBack(call: HookCall): Promise<Injection> {
  const { session, setup } = call;
  const note = await readCompacting(setup.state, session.id);
  // This compaction's boundary is not written yet, so one after the note is an earlier compaction's.
  const since = note && (await readSince(session.path, note.reach));
  const saved = since?.isSameSegment ? note : undefined;
  if (saved && saved.reach === since?.reach) {
    const notice = saved.isCurrentTracked ? await trackedNotice(call).catch(call.report) : undefined;
    return { ...afterCompaction(saved.markdown, saved.snapshotPath, saved.argument), notice };
  }

  const status = await (await import('../../session/status')).readStatus(session, setup);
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
  const { reach } = status.segment;
  await writeCompacting(setup.state, session.id, { reach, markdown, snapshotPath: path }).catch(report);
  await report(t('The PreCompact hook failed or did not run, so the state was rebuilt from the transcript.'));
  return path;
}
