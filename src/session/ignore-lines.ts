import { realpath } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { causeOf } from '../l10n/problem';
import { checkoutOf, type Checkout } from '../files/checkout';
import { addAuraLine, hasAuraLine, ignoreFilesFor } from '../snapshots/packagers';
import { addLineOnce, wasLineAdded, type SaveNotice } from '../state/save-notices';
import type { SharedState } from '../state/shared-state';
import { isWithin } from '../text/paths';

/** Adds `.aura/` to the ignore files of a project's packagers, and gives what the user is to be told of that. */
export async function keepOutOfPackages(state: SharedState, folder: string): Promise<SaveNotice[]> {
  const project = await realpath(folder);
  const checkout = await checkoutOf(project);
  const notices = await ignoreIn(state, project, checkout);
  if (checkout?.worktreeId === undefined) return notices;
  // The repository is about to get the copies of a worktree's snapshots.
  const { repository } = checkout;
  return [...notices, ...(await ignoreIn(state, repository, { ...checkout, top: repository, worktreeId: undefined }))];
}

async function ignoreIn(state: SharedState, project: string, checkout: Checkout | undefined): Promise<SaveNotice[]> {
  const notices: SaveNotice[] = [];
  for (const file of await ignoreFilesFor(project, checkout)) {
    const worktree = checkout?.worktreeId !== undefined && isWithin(checkout.top, file) ? checkout : undefined;
    try {
      if ((await hasAuraLine(file, project)) || (worktree && (await isRefusedIn(state, worktree, file)))) continue;
      // A new worktree at an old one's path has new files.
      const fileId = file + (worktree?.worktreeId ?? '');
      if (await addLineOnce(state, fileId, () => addAuraLine(file, checkout))) notices.push({ kind: 'ignored', file });
    } catch (error) {
      notices.push({ kind: 'notIgnored', file, cause: causeOf(error) });
    }
  }
  return notices;
}

/** A line that the user took out of the repository's file stays out of its worktrees too. */
async function isRefusedIn(state: SharedState, { top, repository }: Checkout, file: string): Promise<boolean> {
  const original = join(repository, relative(top, file));
  return wasLineAdded(state, original) && !(await hasAuraLine(original, repository));
}
