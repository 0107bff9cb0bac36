import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readExactly } from '../files/read-exactly';
import { writeWhole } from '../files/write-whole';
import { cannotWrite, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { forgetGuardedFile, rememberGuardedFile, type GuardedFile } from '../state/guarded-files';
import type { Installation } from './installations';
import { installLauncher, removeLauncher } from './launcher';
import { alone } from './lock';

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
  notes: string[];
  turnsOn?: { file: GuardedFile; installation: Installation };
  /** `isPartial`: a file with the guard cannot be edited, and a note says why. */
  turnsOff?: { files: GuardedFile[]; removesLauncher: boolean; isPartial: boolean };
}

/** Carries out a plan that the user has seen. It is refused if one of its files has changed since. */
export async function applyPlan(setup: Setup, plan: GuardPlan): Promise<void> {
  await planAndApply(setup, () => Promise.resolve(plan));
}

/** Plans and applies in one go, with no other process of ours in between. */
export function planAndApply(setup: Setup, makePlan: () => Promise<GuardPlan>): Promise<GuardPlan> {
  return alone(setup.state, async () => {
    const plan = await makePlan();
    const { changes, turnsOn, turnsOff } = plan;
    for (const change of changes) await refuseIfChanged(change);
    // In this order, a kill at any point leaves hooks that run and a record that can take them out.
    if (turnsOn) {
      await installLauncher(setup, turnsOn.installation);
      await rememberGuardedFile(setup.state, turnsOn.file);
    }
    const failures: unknown[] = [];
    for (const change of changes) await write(change).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];

    for (const { path, madeFolder } of turnsOff?.files ?? []) {
      // This fails, as it should, if anything else has been put there.
      if (madeFolder) await rmdir(dirname(path)).catch(() => undefined);
      await forgetGuardedFile(setup.state, path);
    }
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
    // Claude Code writes this file too, and takes no turns with us.
    await refuseIfChanged(change);
    if (after === undefined) await rm(path, { force: true });
    else await mkdir(dirname(path), { recursive: true }).then(() => writeWhole(path, after));
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
