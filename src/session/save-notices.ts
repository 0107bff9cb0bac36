import { t } from '../l10n/t';
import { realFolder } from '../state/path-key';
import { claimSaveNotices, type SaveNotice } from '../state/save-notices';
import type { SharedState } from '../state/shared-state';
import { relativePath } from '../text/paths';
import type { Session } from './session';
import { snapshotProjectOf } from './snapshot-folders';

const SENTENCES: Record<SaveNotice['kind'], (file: string, cause: string) => string> = {
  notSaved: (_, cause) => t('Context Guard saved no snapshot. {0}', cause),
  notCopied: (_, cause) => t('These snapshots will go with their worktree, since no copy could be made. {0}', cause),
  tracked: trackedNote,
  ignored: (file) => t('.aura/ was added to {0}, to keep snapshots out of your packages.', file),
  notIgnored: (file, cause) => t('Add .aura/ to {0}, to keep snapshots out of your packages. {1}', file, cause),
};

export function trackedNote(): string {
  return t('current.md is tracked by git, so it was left alone. Untrack it to keep it up to date.');
}

/**
 * What saves in a session's project have to tell and nobody has told yet, in the editor, on the command line or in
 * a hook. The caller must show every sentence, since no other gets it. It never fails.
 */
export async function takeSaveNotices(state: SharedState, session: Session): Promise<string[]> {
  const project = await snapshotProjectOf(session);
  if (project === undefined) return [];
  const [notices, real] = await Promise.all([claimSaveNotices(state, project).catch(() => []), realFolder(project)]);
  return notices.map(({ kind, file = '', cause = '' }) => SENTENCES[kind](relativePath(real, file), cause));
}
