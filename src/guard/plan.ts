import { appendFile, mkdir, rm, rmdir, stat, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ifPresent } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { writeWhole } from '../files/write-whole';
import { cannotWrite, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { forgetGuardedFile, markLost, rememberGuardedFile, type GuardedFile } from '../state/guarded-files';
import type { GuardedSettings } from './guarded-settings';
import type { Installation } from './installations';
import { installLauncher, removeLauncher } from './launcher';
import { withGuardLock } from './lock';

/** A file's whole text, which may hold the user's secrets. `undefined` stands for no file. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** What turning the guard on or off would do, for the user to see before it is applied. */
export interface GuardPlan {
  /** Empty if the files are already as they should be. */
  changes: Change[];
  /** When turning on: where Claude Code will compact. */
  effect?: string;
  notes: string[];
  turnsOn?: { file: GuardedFile; formerPath?: string; installation: Installation };
  turnsOff?: {
    files: Pick<GuardedSettings, 'record' | 'formerPath'>[];
    /** Files whose project is no longer where it was. */
    lost: GuardedFile[];
    removesLauncher: boolean;
    /** A file with the guard cannot be edited, and a note says why. */
    isPartial: boolean;
  };
}

/** Carries out a plan that the user has seen. It is refused if one of its files has changed since. */
export async function applyPlan(setup: Setup, plan: GuardPlan): Promise<void> {
  await planAndApply(setup, () => Promise.resolve(plan));
}

/** Plans and applies in one go, with no other process of ours in between. */
export function planAndApply(setup: Setup, makePlan: () => Promise<GuardPlan>): Promise<GuardPlan> {
  return withGuardLock(setup.state, async () => {
    const plan = await makePlan();
    const { changes, turnsOn, turnsOff } = plan;
    for (const change of changes) await refuseIfChanged(change);
    // In this order, a kill at any point leaves hooks that run and a record that can take them out.
    if (turnsOn) {
      await installLauncher(setup, turnsOn.installation);
      await rememberGuardedFile(setup.state, turnsOn.file);
      if (turnsOn.formerPath !== undefined) await forgetGuardedFile(setup.state, turnsOn.formerPath);
    }
    const failures: unknown[] = [];
    for (const change of changes) await write(change).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];

    for (const { record, formerPath = record.path } of turnsOff?.files ?? []) {
      // This fails, as it should, if anything else has been put there.
      if (record.madeFolder) await rmdir(dirname(record.path)).catch(() => undefined);
      for (const path of new Set([record.path, formerPath])) await forgetGuardedFile(setup.state, path);
    }
    for (const file of turnsOff?.lost ?? []) await markLost(setup.state, file);
    if (turnsOff?.removesLauncher) await removeLauncher(setup.state);
    return plan;
  });
}

async function refuseIfChanged({ path, before }: Change): Promise<void> {
  if ((await readExactly(path)) !== before)
    throw new Problem(t('{0} has changed in the meantime, so it was left alone. Try again.', path));
}

async function write(change: Change): Promise<void> {
  const { path, after } = change;
  try {
    // Under another name, the same file may have had its turn already.
    if ((await readExactly(path)) === after) return;
    // Claude Code writes this file too, and takes no turns with us.
    await refuseIfChanged(change);
    const stats = await ifPresent(stat(path));
    if (after === undefined) await rm(path, { force: true });
    else if (stats && stats.nlink > 1) await writeInPlace(path, Buffer.from(after), stats.size);
    else await mkdir(dirname(path), { recursive: true }).then(() => writeWhole(path, after));
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/**
 * Replacing a file would part it from its hard links. Blanks at its end keep it valid JSON at every step, and claim the
 * room before anything is overwritten.
 */
async function writeInPlace(path: string, content: Buffer, oldSize: number): Promise<void> {
  const padded = Buffer.alloc(Math.max(oldSize, content.length), ' ');
  await appendFile(path, padded.subarray(oldSize)).catch(async (error: unknown) => {
    await truncate(path, oldSize);
    throw error;
  });
  content.copy(padded);
  await writeFile(path, padded, { flag: 'r+' });
  await truncate(path, content.length);
}
