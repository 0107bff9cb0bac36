import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { RenderedSummary } from '../../document/render';
import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { refineSummary } from '../../session/refine';
import type { SessionStatus } from '../../session/status';
import { localSummaryPath } from '../../snapshots/names';
import { readLastSnapshot } from '../../state/last-snapshot';
import { REFINING_TIMEOUT_SECONDS } from '../hook-limits';
import { installedHooks } from '../presence';
import type { HookCall } from './call';

/** What is left of the hook's time for saving. */
const SPARE_SECONDS = 3;

interface Saving {
  status: SessionStatus;
  local: RenderedSummary;
  snapshotPath: string | undefined;
  keep: (markdown: string) => Promise<string | undefined>;
}

/** Refines the summary that has just been saved, within the time that Claude Code gives the hook. */
export async function refineInHook({ session, setup, deadline }: HookCall, saving: Saving): Promise<RenderedSummary> {
  const { status, local, snapshotPath, keep } = saving;
  const timeouts = status.settings
    .flatMap(({ settings }) => installedHooks(settings.hooks))
    .flatMap(({ event, hook }) => (event === 'PreCompact' && typeof hook.timeout === 'number' ? [hook.timeout] : []));
  const seconds = Math.min(REFINING_TIMEOUT_SECONDS, ...timeouts);
  deadline.moveTo(seconds);
  const signal = AbortSignal.timeout(Math.max(0, Math.round((seconds - SPARE_SECONDS - process.uptime()) * 1000)));
  const refined = await refineSummary(session, setup, local, signal).catch((error: unknown) => {
    const cause = signal.aborted
      ? t('Claude Code did not answer within {0} seconds.', seconds - SPARE_SECONDS)
      : causeOf(error);
    throw new Problem(t('The local summary stands. {0}', cause));
  });

  const isUsersOwn = (await readLastSnapshot(setup.state, session.id))?.trigger === 'compact';
  const refinedPath = await keep(refined.markdown);
  if (snapshotPath !== undefined && refinedPath !== undefined && refinedPath !== snapshotPath && !isUsersOwn)
    await setAside(snapshotPath, localSummaryPath(refinedPath));
  return refined;
}

/** One compaction is listed as one snapshot, and nothing is deleted. */
async function setAside(path: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(path, to);
}
