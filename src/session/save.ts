import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseSummary } from '../document/parse';
import { cannotWrite, causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { holdsSave } from '../snapshots/catalog';
import { formatSnapshot, type Trigger } from '../snapshots/format';
import { CURRENT, projectOfSnapshot } from '../snapshots/names';
import { SnapshotStore, type Stored } from '../snapshots/store';
import { startCopies } from '../snapshots/worktree-copies';
import { readLastSnapshot, writeLastSnapshot, type LastSnapshot } from '../state/last-snapshot';
import { realFolder } from '../state/path-key';
import { leaveSaveNotice, withdrawSaveNotice, type SaveNotice } from '../state/save-notices';
import type { SharedState } from '../state/shared-state';
import { oneLine } from '../text/excerpt';
import { keepOutOfPackages } from './ignore-lines';
import { titleOf } from './name';
import type { Setup } from './setup';
import { rememberProject, snapshotProjectOf } from './snapshot-folders';
import type { SessionStatus } from './status';
import { keepCurrentEdits, keepFileEdits } from './user-edits';

const OF_A_COMPACTION = new Set<string>(['compact', 'pre-compact', 'auto-compact'] satisfies Trigger[]);

export interface Saved extends Stored {
  /** The snapshot is whole, but the shared state could not be told of it. */
  stateError?: unknown;
}

/** The health is left out where it is not that of the moment which the summary describes. */
export type Savable = Pick<SessionStatus, 'session' | 'segment'> & Partial<Pick<SessionStatus, 'health' | 'title'>>;

interface Saving {
  status: Savable;
  state: SharedState;
  project: string;
  noteError: (error: unknown) => void;
}

/**
 * Saves a summary as a snapshot of its session's own project, and makes it the current one. What the user should
 * know of it, a failure included, waits for `takeSaveNotices`.
 */
export async function saveSnapshot(status: Savable, setup: Setup, markdown: string, trigger: Trigger): Promise<Saved> {
  const { state } = setup;
  const project = await snapshotProjectOf(status.session);
  if (project === undefined) throw new Problem(t('This session has no project folder to save a snapshot in.'));
  let stateError: unknown;
  const noteError = (error: unknown): void => void (stateError = error);
  const leave = (notice: SaveNotice): Promise<void> => leaveSaveNotice(state, project, notice).catch(noteError);
  const withdraw = (kind: SaveNotice['kind']): Promise<void> =>
    withdrawSaveNotice(state, project, { kind }).catch(noteError);

  try {
    // Saving must not bring back the folder of a worktree that was removed.
    await stat(project).catch((error: unknown) => Promise.reject(cannotWrite(project, error)));
    for (const notice of await keepOutOfPackages(state, project)) await leave(notice);
    const stored = await write({ status, state, project, noteError }, markdown, trigger);
    await withdraw('notSaved');
    if (stored.isCurrentTracked) await leave({ kind: 'tracked' });
    await rememberProject(state, project).catch(noteError);
    await startCopies(project).then(
      () => withdraw('notCopied'),
      (error: unknown) => leave({ kind: 'notCopied', cause: causeOf(error) }),
    );
    return { ...stored, stateError };
  } catch (error) {
    await leave({ kind: 'notSaved', cause: causeOf(error) });
    throw error;
  }
}

async function write(
  { status, state, project, noteError }: Saving,
  markdown: string,
  trigger: Trigger,
): Promise<Stored> {
  const { session, segment, health } = status;
  const [store, now] = [new SnapshotStore(project), new Date()];
  const time = now.toISOString();
  const record = { time, trigger, transcript: session.path, segmentId: segment.id, reach: segment.reach, markdown };
  await keepCurrentEdits(state, project).catch(noteError);
  await keepFileEdits(state, session.id, project).catch(noteError);

  const last = await readLastSnapshot(state, session.id);
  if (last && isSameCompaction(last, record) && (await isStillIn(project, last, session.id))) {
    // Since then the user may have restored another or deleted `current.md`, or another session may have saved.
    const isCurrent = await holdsSave(project, CURRENT, { session: session.id, time: last.time });
    return isCurrent ? { path: last.path, isCurrentTracked: false, backup: undefined } : store.makeCurrent(last.path);
  }

  const metrics = health && {
    ...Object.fromEntries(health.counts.map(({ id, value }) => [id, value])),
    context: health.context.tokens,
  };
  const facts = {
    session: session.id,
    title: await titleOf(status),
    time,
    trigger,
    level: health?.level,
    branch: branchOf(status),
    metrics,
    reach: segment.reach,
  };
  const stored = await store.save(formatSnapshot(facts, markdown), now);
  await writeLastSnapshot(state, session.id, { ...record, path: stored.path }).catch(noteError);
  return stored;
}

/** Outside a repository, Claude Code records the branch as `HEAD`. */
export function branchOf({ segment }: Pick<SessionStatus, 'segment'>): string | undefined {
  return segment.place?.branch === 'HEAD' || segment.place?.branch === '' ? undefined : segment.place?.branch;
}

// The command and then the hook, or the command twice, save the same state for one compaction.
function isSameCompaction(last: LastSnapshot, next: Omit<LastSnapshot, 'path'>): boolean {
  if (!OF_A_COMPACTION.has(last.trigger) || !OF_A_COMPACTION.has(next.trigger)) return false;
  if (last.segmentId !== next.segmentId) return false;
  if (last.markdown === next.markdown) return true;
  if (next.trigger === 'compact' || last.reach !== next.reach) return false;
  // The command's text may be edited or refined. It stands, unless it lacks what was pinned since.
  const [found, saved] = [parseSummary(next.markdown) ?? [], oneLine(last.markdown).normalize()];
  return found.every(({ text, source }) => source !== 'pin' || saved.includes(text));
}

async function isStillIn(project: string, { path, time }: LastSnapshot, session: string): Promise<boolean> {
  const isSameProject = (await realFolder(projectOfSnapshot(path))) === (await realFolder(project));
  return isSameProject && holdsSave(project, basename(path), { session, time });
}
