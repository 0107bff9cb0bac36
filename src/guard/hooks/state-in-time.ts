import { stat } from 'node:fs/promises';
import type { RenderedSummary } from '../../document/render';
import { cannotRead } from '../../l10n/problem';
import { summarise, summaryFrom } from '../../session/summarise';
import { readLastSnapshot } from '../../state/last-snapshot';
import { Ledger } from '../../summary/ledger';
import { foldFrom } from '../../transcript/since';
import type { HookCall } from './call';

interface StateInTime extends RenderedSummary {
  /** A stretch of the transcript is covered neither by a snapshot nor by what was read. */
  hasGap: boolean;
}

/**
 * The session's state now, within a hook's time. A very large transcript is read on from the session's last snapshot.
 * The size decides and not the clock, so that hooks which run side by side come to the same state.
 */
export async function stateInTime({ session, setup }: HookCall, mostBytes: number): Promise<StateInTime> {
  const size = await sizeOf(session.path);
  if (size <= mostBytes) return { ...(await summarise(session, setup)), hasGap: false };

  const last = await readLastSnapshot(setup.state, session.id);
  const covered = last && last.reach < size ? last.reach : 0;
  const offset = Math.max(covered, size - mostBytes);
  const ledger = new Ledger();
  if (last) ledger.see({ kind: 'hookContext', text: last.markdown, at: { line: 0, offset, timestamp: last.time } });
  await foldFrom(session.path, offset, ledger);
  return { ...(await summaryFrom(ledger, session, setup)), hasGap: offset > covered };
}

/** Does the reading for `stateInTime` early, so that only new bytes are left for it. */
export async function readAhead({ session }: HookCall, mostBytes: number): Promise<void> {
  if ((await sizeOf(session.path)) <= mostBytes) await session.read(Ledger);
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)))).size;
}
