import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '../claude/processes';
import { listFolder } from '../files/if-present';
import { cannotWrite } from '../l10n/problem';
import type { SharedState } from '../state/shared-state';

/** Past this age, a ticket's process number has gone to another program. */
const STALE_MS = 30_000;

/**
 * Lets one process at a time change the guard. Each puts down a ticket of its own and goes ahead if it sees no
 * other that is live, so a killed process leaves no lock to break.
 */
export async function withGuardLock<T>(state: SharedState, work: () => Promise<T>): Promise<T> {
  const folder = state.pathOf(['lock']);
  for (;;) {
    const ticket = `${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    await mkdir(folder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(join(folder, ticket), ''))
      .catch((error: unknown) => Promise.reject(cannotWrite(folder, error)));
    try {
      if (!(await hasRival(folder, ticket))) return await work();
    } finally {
      await rm(join(folder, ticket), { force: true });
    }
    await sleep(10 + Math.random() * 90);
  }
}

async function hasRival(folder: string, ticket: string): Promise<boolean> {
  for (const other of (await listFolder(folder)).filter((name) => name !== ticket)) {
    const [pid = NaN, time = NaN] = other.split('-').map(Number);
    if (Math.abs(Date.now() - time) < STALE_MS && (await isRunning(pid))) return true;
    await rm(join(folder, other), { force: true });
  }
  return false;
}
