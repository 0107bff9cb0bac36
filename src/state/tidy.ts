import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ifPresent, listFolder } from '../files/if-present';
import { isMuted } from './notices';
import type { SharedState } from './shared-state';

/** Three times as long as Claude Code keeps a transcript, unless it is told otherwise. */
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;
/**
 * What can be worked out again, or matters only to a running session. The user's pins and edits are not among them.
 * Only an older release writes `told`.
 */
const PASSING = [
  'compacting',
  'context-size',
  'history',
  'notices',
  'panel-warnings',
  'placements',
  'tallies',
  'tidied',
  'told',
];
/** Other names are of projects, or of notices that are given once for good. */
const SESSION_OR_DAY = /^(?:[\da-f]{8}|\d{4})-/i;

/** Removes the notes on sessions that ended long ago. Of all processes, one does it, once a day. */
export async function tidy(state: SharedState, now = new Date()): Promise<void> {
  if (!(await state.claim(['tidied', now.toISOString().slice(0, 10)]))) return;
  for (const kind of PASSING) {
    const folder = state.pathOf([kind]);
    for (const name of (await listFolder(folder)).filter((one) => SESSION_OR_DAY.test(one))) {
      const path = join(folder, name);
      const stats = await ifPresent(stat(path));
      const isOld = stats && now.getTime() - stats.mtimeMs > KEPT_MS;
      if (isOld && !(kind === 'notices' && (await isMuted(state, name))))
        await rm(path, { recursive: true, force: true });
    }
  }
}
