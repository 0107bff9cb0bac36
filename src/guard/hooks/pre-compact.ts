import { setTimeout as sleep } from 'node:timers/promises';
import { holdsSummary } from '../../document/own-text';
import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { asksForNotes, NOTES_REQUEST } from '../../notes/request';
import { redact } from '../../secrets/redact';
import { refineSummary } from '../../session/refine';
import { rewriteSnapshot } from '../../session/rewrite-snapshot';
import { saveSnapshot } from '../../session/save';
import { readStatus, type SessionStatus } from '../../session/status';
import { endCompacting, writeCompacting } from '../../state/compacting';
import { REFINING_TIMEOUT_SECONDS } from '../hook-limits';
import { installedHooks } from '../presence';
import type { HookCall } from './call';
import { summaryInTime } from './summary-in-time';

/** In the middle of a turn, Claude Code writes the last records up to this long after it has started the hook. */
const FLUSH_MS = 120;
/** What refining leaves of the hook's time for saving. */
const SPARE_SECONDS = 3;

/** Saves a snapshot, and asks Claude's summariser for notes, whether or not the saving worked. */
export async function preCompact(call: HookCall): Promise<string | undefined> {
  const given = call.input.custom_instructions ?? '';
  await saveBefore(call, holdsSummary(given) ? await redact(given) : undefined).catch(call.report);
  return asksForNotes(given) ? undefined : NOTES_REQUEST;
}

async function saveBefore(call: HookCall, argument: string | undefined): Promise<void> {
  const { input, session, setup, report } = call;
  const isAutomatic = input.trigger === 'auto';
  // A compaction that failed has left its note.
  await endCompacting(setup.state, session.id).catch(report);
  if (isAutomatic) await sleep(Math.max(0, FLUSH_MS - process.uptime() * 1000));

  const { markdown, segmentId, reach } = await summaryInTime(call);
  const status = await readStatus(session, setup);
  const saved = await saveSnapshot(status, setup, markdown, isAutomatic ? 'auto-compact' : 'pre-compact').catch(report);
  if (saved?.stateError !== undefined) await report(saved.stateError);
  await writeCompacting(setup.state, session.id, { segmentId, reach, argument, snapshotPath: saved?.path });
  if (argument !== undefined || !setup.preferences.refineBeforeCompaction) return;
  const refined = await refineInTime(call, status);
  if (saved) await rewriteSnapshot(setup.state, saved.path, refined);
}

/** Refines the summary within the time that Claude Code gives the installed hook. */
async function refineInTime({ session, setup, deadline }: HookCall, { settings }: SessionStatus): Promise<string> {
  const timeouts = settings
    .flatMap((layer) => installedHooks(layer.settings.hooks))
    .flatMap(({ event, hook }) => (event === 'PreCompact' && typeof hook.timeout === 'number' ? [hook.timeout] : []));
  const seconds = Math.min(REFINING_TIMEOUT_SECONDS, ...timeouts);
  deadline.moveTo(seconds);
  const signal = AbortSignal.timeout(Math.max(0, Math.round((seconds - SPARE_SECONDS - process.uptime()) * 1000)));
  try {
    return (await refineSummary(session, setup, signal)).markdown;
  } catch (error) {
    const cause = signal.aborted
      ? t('Claude Code did not answer within {0} seconds.', seconds - SPARE_SECONDS)
      : causeOf(error);
    throw new Problem(t('Refining failed, so the summary stays as it was. {0}', cause));
  }
}
