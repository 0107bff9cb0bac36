import { basename } from 'node:path';
import { holdsSave, readSnapshot } from '../snapshots/catalog';
import { formatSnapshot } from '../snapshots/format';
import { CURRENT, projectOfSnapshot } from '../snapshots/names';
import { SnapshotStore } from '../snapshots/store';
import { readLastSnapshot, writeLastSnapshot } from '../state/last-snapshot';
import type { SharedState } from '../state/shared-state';
import { keepFileEdits } from './user-edits';

/**
 * Gives a saved snapshot a new, redacted text, and `current.md` too if that still comes from it. The earlier text is
 * kept at `localSummaryPath`. A snapshot that is gone or is no longer ours is left so, and the answer is `false`.
 */
export async function rewriteSnapshot(state: SharedState, path: string, markdown: string): Promise<boolean> {
  const project = projectOfSnapshot(path);
  const { facts = {} } = (await readSnapshot(project, basename(path))) ?? {};
  if (facts.session === undefined || facts.time === undefined) return false;
  await keepFileEdits(state, facts.session);

  // Edits are stored under a snapshot's time. With the same one, the new text would seem to take them back.
  const time = new Date(Date.parse(facts.time) + 1).toISOString();
  const andCurrent = await holdsSave(project, CURRENT, facts);
  await new SnapshotStore(project).rewrite(path, formatSnapshot({ ...facts, time }, markdown), { andCurrent });
  const last = await readLastSnapshot(state, facts.session);
  if (last?.path === path) await writeLastSnapshot(state, facts.session, { ...last, time, markdown });
  return true;
}

/** Keeps Claude's own, redacted summary of a compaction at `claudeSummaryPath`, for its owner only. */
export function saveClaudeSummary(snapshotPath: string, summary: string): Promise<void> {
  return new SnapshotStore(projectOfSnapshot(snapshotPath)).saveClaudeSummary(snapshotPath, `${summary}\n`);
}
