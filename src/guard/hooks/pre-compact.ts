import { setTimeout as sleep } from 'node:timers/promises';
import { holdsSummary } from '../../document/own-text';
import type { Summary } from '../../document/summary';
import { t } from '../../l10n/t';
import { redact } from '../../secrets/redact';
import { saveSnapshot } from '../../session/save';
import { readStatus } from '../../session/status';
import { endCompacting, writeCompacting } from '../../state/compacting';
import { MOST_FOLDED_BYTES } from '../hook-limits';
import { STATE_CHARS } from '../injection';
import { entriesOf, isVital, splitIntoParts } from '../state-parts';
import type { HookCall } from './call';
import { refineInHook } from './refine';
import { readAhead, stateInTime } from './state-in-time';

/** In the middle of a turn, Claude Code writes the last records up to this long after it has started the hook. */
const FLUSH_MS = 120;

/** Saves a snapshot, leaves the state for the hooks after the compaction, and tells the summariser what to keep. */
export async function preCompact(call: HookCall): Promise<string | undefined> {
  const { input, session, setup, report } = call;
  const isAutomatic = input.trigger === 'auto';
  const trigger = isAutomatic ? 'auto-compact' : 'pre-compact';
  // A compaction that failed has left its note.
  await endCompacting(setup.state, session.id).catch(report);
  if (isAutomatic) {
    // The wait is spent on reading what is there already.
    await readAhead(call, MOST_FOLDED_BYTES.alone);
    await sleep(Math.max(0, FLUSH_MS - process.uptime() * 1000));
  }

  const status = await readStatus(session, setup);
  const local = await stateInTime(call, MOST_FOLDED_BYTES.alone);
  const given = input.custom_instructions ?? '';
  const argument = holdsSummary(given) ? await redact(given) : undefined;
  const keep = async (markdown: string): Promise<string | undefined> => {
    const saved = await saveSnapshot(status, setup, markdown, trigger).catch(report);
    if (saved?.stateError !== undefined) await report(saved.stateError);
    const { reach } = status.segment;
    const note = {
      reach,
      markdown,
      argument,
      hasGap: local.hasGap,
      snapshotPath: saved?.path,
      isCurrentTracked: saved?.isCurrentTracked,
    };
    await writeCompacting(setup.state, session.id, note).catch(report);
    return saved?.path;
  };

  const snapshotPath = await keep(local.markdown);
  if (argument !== undefined) return undefined;
  let { summary } = local;
  if (setup.preferences.refineBeforeCompaction) {
    summary = (await refineInHook(call, { status, local, snapshotPath, keep }).catch(report))?.summary ?? summary;
  }
  return instructions(isAutomatic ? summary : undefined);
}

/** A manual compaction echoes this into the new context, where the state must land only once, so it gets no list. */
function instructions(summary: Summary | undefined): string {
  const request = t(
    "In your summary, keep word for word the user's standing rules, every decision with its reason, and every approach that failed or was refused. State the goal and the next step.",
  );
  const [list] = summary ? splitIntoParts(entriesOf(summary).filter(isVital), 1, STATE_CHARS).texts : [];
  return list === undefined ? request : `${request} ${t('Those below are among them.')}\n\n${list}`;
}
