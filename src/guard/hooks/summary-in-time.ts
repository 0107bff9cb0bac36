import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import type { Notes } from '../../notes/block';
import { historyReaderOf } from '../../session/history/reader';
import { reachOf } from '../../session/history/segments';
import { summarise, type SessionSummary } from '../../session/summarise';
import { TIMEOUT_SECONDS } from '../hook-limits';
import type { HookCall } from './call';

/** The rest of a hook's time is for storing how far it came. */
const READING_SECONDS = TIMEOUT_SECONDS - 4;

export class StillReading extends Problem {}

export interface HookSummary extends SessionSummary {
  segmentId: string;
  reach: number;
}

/** The session's summary within a hook's time. What was read is stored, so the next hook goes on from there. */
export async function summaryInTime({ session, setup, part, report }: HookCall, notes?: Notes): Promise<HookSummary> {
  const reader = historyReaderOf(session, setup);
  const onProgress = (fraction: number): void => {
    if (fraction < 1 && process.uptime() > READING_SECONDS)
      throw new StillReading(
        t(
          'This transcript is too large to read in one go, so Context Guard put nothing back. It reads on at the next compaction.',
        ),
      );
  };
  try {
    const { open } = (await reader.read(onProgress)).segments;
    return { ...(await summarise(session, setup, { notes })), segmentId: open.id, reach: reachOf(open) };
  } finally {
    if (part === 1) await reader.store().catch(report);
  }
}
