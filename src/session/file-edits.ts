import { basename } from 'node:path';
import { parseSummary } from '../document/parse';
import { t } from '../l10n/t';
import { redactValues } from '../secrets/redact-values';
import { readSnapshot, type Snapshot } from '../snapshots/catalog';
import { CURRENT, projectOfSnapshot, snapshotName } from '../snapshots/names';
import { batchName, type EditBatch } from '../state/edit-log';
import { readLastSnapshot, type LastSnapshot } from '../state/last-snapshot';
import type { SharedState } from '../state/shared-state';
import { editsBetween } from '../summary/edits';

export interface FileEdits {
  batches: Map<string, EditBatch>;
  /** The names of the batches that are about the session's last snapshot. */
  latest: Set<string>;
  /** Why an edit could not be taken over. */
  problems: string[];
}

/**
 * What the user changed in `current.md` and in a session's last snapshot. `project` is where the session runs now,
 * which differs from where it saved if the folder was renamed.
 */
export async function editsInFiles(state: SharedState, sessionId: string, project?: string): Promise<FileEdits> {
  const found: FileEdits = { batches: new Map(), latest: new Set(), problems: [] };
  const last = await readLastSnapshot(state, sessionId);
  if (!last) return found;
  for (const [source, name] of Object.entries({ current: CURRENT, snapshot: basename(last.path) })) {
    const snapshot =
      (await readSnapshot(projectOfSnapshot(last.path), name)) ?? (project && (await readSnapshot(project, name)));
    if (!snapshot) continue;
    const { content, facts, modified, path } = snapshot;
    if ('problem' in content)
      found.problems.push(t('Your edits in {0} are not in the summary. {1}', name, content.problem));
    if ('problem' in content || facts.session !== sessionId || facts.time === undefined) continue;

    const written = await textAsWritten(snapshot, last);
    if (written === undefined) {
      if (modified > Date.parse(last.time) && name === CURRENT)
        found.problems.push(
          t(
            'Your edits in {0} are not in the summary: it holds an older snapshot, whose own file is gone. Pin the lines that you added.',
            path,
          ),
        );
      continue;
    }
    const { added, ...rest } = editsBetween(parseSummary(written) ?? [], content.markdown);
    const batch = { ...rest, added: await redactValues(added), transcript: last.transcript, editedAt: modified };
    const key = batchName(new Date(facts.time), source);
    found.batches.set(key, batch);
    if (facts.time === last.time) found.latest.add(key);
  }
  return found;
}

/** A restore, or an editor that still had the old text open, puts an older snapshot into `current.md`. */
async function textAsWritten(
  { facts, project, name, modified }: Snapshot,
  last: LastSnapshot,
): Promise<string | undefined> {
  if (facts.time === last.time) return last.markdown;
  for (let nth = 1; name === CURRENT; nth++) {
    const original = await readSnapshot(project, snapshotName(new Date(facts.time ?? NaN), nth));
    if (!original) break;
    const isSame = original.facts.session === facts.session && original.facts.time === facts.time;
    if (isSame && original.modified <= modified && 'markdown' in original.content) return original.content.markdown;
  }
  return undefined;
}
