import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { LastingSection } from '../document/headings';
import { redact } from '../secrets/redact';
import { readSnapshot } from '../snapshots/catalog';
import { CURRENT } from '../snapshots/names';
import { batchName, readEditBatches, sessionsWithEdits, writeEditBatch, type EditBatch } from '../state/edit-log';
import type { SharedState } from '../state/shared-state';
import { isUnchanged } from '../summary/edits';
import { oneLine } from '../text/excerpt';
import { holdsRecord } from '../transcript/earlier';
import { readOrigin } from '../transcript/origin';
import { editsInFiles, type FileEdits } from './file-edits';
import type { Session } from './session';

/** A file's times come from a coarser clock than ours. */
const CLOCK_TICK_MS = 20;

export interface SessionEdits {
  /** Oldest first, each under the name that it is stored by. */
  edits: (EditBatch & { name: string; editedAt: number })[];
  problems: string[];
}

/** What the user did to a session's summaries. `ancestors` are the sessions whose records its transcript holds. */
export async function editsOf(state: SharedState, session: Session, ancestors: string[] = []): Promise<SessionEdits> {
  await copyAncestorsEdits(state, session, ancestors);
  const { batches, problems } = await batchesOf(state, session.id, session.project);
  const edits = [...batches]
    .filter(([, batch]) => batch.undoneAt === undefined && !isUnchanged(batch))
    .map(([name, batch]) => ({ ...batch, name, editedAt: batch.editedAt ?? parseInt(name, 10) }));
  return { edits: edits.sort((a, b) => a.editedAt - b.editedAt || (a.name < b.name ? -1 : 1)), problems };
}

export async function pin(state: SharedState, session: Session, section: LastingSection, text: string): Promise<void> {
  const added = [{ section, text: oneLine(await redact(text)) }];
  const batch = { transcript: session.path, added, removed: [], hasSources: true };
  await writeEditBatch(state, session.id, batchName(new Date(), String(process.hrtime.bigint())), batch);
}

/** Takes edits back. What they deleted returns, and what they added goes. */
export async function undoEdits(state: SharedState, session: Session, edits: SessionEdits['edits']): Promise<void> {
  for (const { name, ...batch } of edits)
    await writeEditBatch(state, session.id, name, { ...batch, undoneAt: Date.now() });
}

/** Stores what the user changed in a session's snapshot files, so that it outlives them. Gives what could not be. */
export async function keepFileEdits(state: SharedState, sessionId: string, project?: string): Promise<string[]> {
  const stored = await readEditBatches(state, sessionId);
  const { batches, problems } = await batchesOf(state, sessionId, project);
  for (const [name, batch] of batches) {
    // An empty batch matters only where it takes an earlier edit back.
    const isNews = stored.has(name) ? stored.get(name)?.editedAt !== batch.editedAt : !isUnchanged(batch);
    if (isNews) await writeEditBatch(state, sessionId, name, batch);
  }
  return problems;
}

/** The same, for whichever session wrote a project's `current.md`. */
export async function keepCurrentEdits(state: SharedState, project: string): Promise<void> {
  const owner = (await readSnapshot(project, CURRENT))?.facts.session;
  if (owner !== undefined) await keepFileEdits(state, owner, project);
}

async function batchesOf(state: SharedState, sessionId: string, project: string | undefined): Promise<FileEdits> {
  const batches = await readEditBatches(state, sessionId);
  const inFiles = await editsInFiles(state, sessionId, project);
  for (const [name, batch] of inFiles.batches) {
    const stored = batches.get(name);
    const isUndone = (stored?.undoneAt ?? 0) >= (batch.editedAt ?? 0);
    // A restore writes an old snapshot's text again, which takes back none of the edits that were made to it.
    const isOnlyRestored = isUnchanged(batch) && !inFiles.latest.has(name);
    if (!isUndone && !isOnlyRestored) batches.set(name, batch);
  }
  return { ...inFiles, batches };
}

/** A fork takes its own copy of the edits that were made before it began. */
async function copyAncestorsEdits(state: SharedState, session: Session, named: string[]): Promise<void> {
  const born = (await stat(session.path)).birthtimeMs || Infinity;
  const own = await state.list(['edits', session.id]);
  for (const id of named.length > 0 ? named : await unnamedAncestors(state, session, born)) {
    for (const [name, batch] of (await batchesOf(state, id, session.project)).batches) {
      const copy = `${parseInt(name, 10)}-${id}-${name.slice(name.lastIndexOf('-') + 1)}`;
      const isBeforeFork = Math.floor(batch.editedAt ?? parseInt(name, 10)) <= born + CLOCK_TICK_MS;
      if (isBeforeFork && !isUnchanged(batch) && !own.includes(copy))
        await writeEditBatch(state, session.id, copy, batch);
    }
  }
}

/** Some versions of Claude Code give a fork's records no trace of their session, so the parent is known by holding them. */
async function unnamedAncestors(state: SharedState, session: Session, born: number): Promise<string[]> {
  const others = (await sessionsWithEdits(state)).filter((id) => id !== session.id);
  const origin = others.length > 0 ? await readOrigin(session.path) : undefined;
  if (origin?.uuid === undefined) return [];
  const ancestors: string[] = [];
  for (const id of others) {
    const transcript = join(dirname(session.path), `${id}.jsonl`);
    const stats = await stat(transcript).catch(() => undefined);
    const couldHoldIt = stats && stats.birthtimeMs <= born && !(stats.mtimeMs < Date.parse(origin.timestamp ?? ''));
    if (couldHoldIt && (await holdsRecord(transcript, origin.uuid))) ancestors.push(id);
  }
  return ancestors;
}
