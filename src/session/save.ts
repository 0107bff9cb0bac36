import { existsSync } from 'node:fs';
import { parseSummary } from '../document/parse';
import { emptySummary, KEPT_SECTIONS } from '../document/summary';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { formatSnapshot, type Trigger } from '../snapshots/format';
import { SnapshotStore, type Stored } from '../snapshots/store';
import { readLastSnapshot, writeLastSnapshot, type LastSnapshot } from '../state/last-snapshot';
import { oneLine } from '../text/excerpt';
import type { Setup } from './setup';
import type { SessionStatus } from './status';
import { keepCurrentEdits, keepFileEdits } from './user-edits';

const OF_A_COMPACTION = new Set<string>(['compact', 'pre-compact', 'auto-compact'] satisfies Trigger[]);

export interface Saved extends Stored {
  /** The snapshot is whole, but the shared state could not be told of it. */
  stateError?: unknown;
}

/** The health is left out where it is not that of the moment which the summary describes. */
export type Savable = Pick<SessionStatus, 'session' | 'segment'> & Partial<Pick<SessionStatus, 'health'>>;

/** Saves a summary as a snapshot of its session's project, and makes it the current one. */
export async function saveSnapshot(status: Savable, setup: Setup, markdown: string, trigger: Trigger): Promise<Saved> {
  const { session, segment, health } = status;
  if (session.project === undefined) throw new Problem(t('This session has no project folder to save a snapshot in.'));
  const now = new Date();
  const record = {
    time: now.toISOString(),
    trigger,
    transcript: session.path,
    segmentId: segment.id,
    reach: segment.reach,
    markdown,
  };

  const last = await readLastSnapshot(setup.state, session.id);
  if (last && isSameCompaction(last, record)) return { path: last.path, isCurrentTracked: false, backup: undefined };

  let stateError: unknown;
  const noteError = (error: unknown): void => void (stateError = error);
  await keepCurrentEdits(setup.state, session.project).catch(noteError);
  await keepFileEdits(setup.state, session.id).catch(noteError);

  const metrics = health && {
    ...Object.fromEntries(health.counts.map(({ id, value }) => [id, value])),
    context: health.context.tokens,
  };
  const facts = {
    session: session.id,
    time: record.time,
    trigger,
    level: health?.level,
    branch: branchOf(status),
    metrics,
    reach: segment.reach,
  };
  const stored = await new SnapshotStore(session.project).save(formatSnapshot(facts, markdown), now);
  await writeLastSnapshot(setup.state, session.id, { ...record, path: stored.path }).catch(noteError);
  return { ...stored, stateError };
}

/** Outside a repository, Claude Code records the branch as `HEAD`. */
export function branchOf({ segment }: Savable): string | undefined {
  return segment.place?.branch === 'HEAD' || segment.place?.branch === '' ? undefined : segment.place?.branch;
}

// The command and then the hook, or the command twice, save the same state for one compaction.
function isSameCompaction(last: LastSnapshot, next: Omit<LastSnapshot, 'path'>): boolean {
  if (!OF_A_COMPACTION.has(last.trigger) || !OF_A_COMPACTION.has(next.trigger)) return false;
  if (last.segmentId !== next.segmentId || !existsSync(last.path)) return false;
  if (last.markdown === next.markdown) return true;
  if (next.trigger === 'compact' || last.reach !== next.reach) return false;
  // The command's text may be edited or refined. It stands, unless it lacks what was pinned since.
  const [found, saved] = [parseSummary(next.markdown) ?? emptySummary(), oneLine(last.markdown).normalize()];
  return KEPT_SECTIONS.every((section) => found[section].every(({ text }) => saved.includes(text)));
}
