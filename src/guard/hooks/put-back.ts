import { t } from '../../l10n/t';
import { saveSnapshot } from '../../session/save';
import { takeSaveNotices } from '../../session/save-notices';
import { readStatus } from '../../session/status';
import { readCompacting, writeCompacting, type Compacting } from '../../state/compacting';
import { readSince } from '../../transcript/since';
import { MOST_FOLDED_BYTES } from '../hook-limits';
import { afterCompaction, type Injection } from '../injection';
import type { HookCall } from './call';
import { stateInTime } from './state-in-time';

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
  const isUpToDate = saved && saved.reach === since?.reach;
  const state = isUpToDate ? saved : await rebuild(call, saved);
  const notices = call.part === 1 ? await noticesOf(call, state) : [];
  return { ...afterCompaction(state.markdown, state.snapshotPath, state.argument), notices };
}

type State = Omit<Compacting, 'reach'>;

/** Makes up for a PreCompact hook that failed, was never run, or came before the last records. */
async function rebuild(call: HookCall, saved: State | undefined): Promise<State> {
  const { markdown, hasGap } = await stateInTime(call, MOST_FOLDED_BYTES.sideBySide);
  // The note may be of a `/compact` that failed, whose argument is not in this context. Twice is better than never.
  if (saved) return { ...saved, markdown, argument: undefined, hasGap: hasGap || saved.hasGap };
  if (call.part > 1) return { markdown };
  // Later hooks would build on a snapshot with a gap, and never read what it lacks.
  const snapshotPath = hasGap ? undefined : await saveLate(call, markdown).catch(call.report);
  if (hasGap || snapshotPath !== undefined)
    await call.report(t('The PreCompact hook failed or did not run, so the state was rebuilt from the transcript.'));
  return { markdown, snapshotPath, hasGap };
}

async function saveLate({ session, setup, report }: HookCall, markdown: string): Promise<string> {
  const status = await readStatus(session, setup);
  const { path } = await saveSnapshot(status, setup, markdown, 'auto-compact');
  const { reach } = status.segment;
  await writeCompacting(setup.state, session.id, { reach, markdown, snapshotPath: path }).catch(report);
  return path;
}

async function noticesOf({ session, setup }: HookCall, state: State): Promise<string[]> {
  return [
    state.hasGap &&
      t(
        'This transcript is too large for a hook to read whole, so earlier decisions may be missing. Save a snapshot, and the next compaction has them all.',
      ),
    ...(await takeSaveNotices(setup.state, session)),
  ].filter((notice) => typeof notice === 'string');
}
