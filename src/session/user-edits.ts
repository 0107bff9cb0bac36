import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { parseSummary } from '../document/parse';
import { emptySummary, type KeptSection } from '../document/summary';
import { redact, redactorFor } from '../secrets/redact';
import { markdownOf, readSnapshot, summaryOf } from '../snapshots/catalog';
import { CURRENT, projectOfSnapshot } from '../snapshots/names';
import { batchName, readEditBatches, sessionsWithEdits, writeEditBatch, type EditBatch } from '../state/edit-log';
import { readLastSnapshot } from '../state/last-snapshot';
import type { SharedState } from '../state/shared-state';
import { editsBetween, isUnchanged, type Edits } from '../summary/edits';
import { oneLine } from '../text/excerpt';
import { holdsRecord } from '../transcript/earlier';
import { readOrigin } from '../transcript/origin';
import type { Session } from './session';

/** What the user did to a session's summaries, oldest first, with what they did in the session that it forked from. */
export async function editsOf(state: SharedState, session: Session, until = Infinity): Promise<Edits[]> {
  const batches = new Map<string, EditBatch>();
  for (const id of [...(await ancestorsOf(state, session)), session.id]) {
    const stored = await readEditBatches(state, id);
    for (const [name, batch] of [...stored, ...(await editsInFiles(state, id))]) batches.set(`${name}-${id}`, batch);
  }
  return [...batches]
    .filter(([name]) => parseInt(name, 10) <= until)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, batch]) => batch);
}

async function recordEdits(state: SharedState, session: Session, edits: Edits): Promise<void> {
  if (isUnchanged(edits)) return;
  const name = batchName(new Date(), String(process.hrtime.bigint()));
  await writeEditBatch(state, session.id, name, { transcript: session.path, ...edits });
}

export async function pin(state: SharedState, session: Session, section: KeptSection, text: string): Promise<void> {
  await recordEdits(state, session, { added: [{ section, text: oneLine(await redact(text)) }], removed: [] });
}

/** Stores what the user changed in a session's last snapshot, so that it outlives the file. */
export async function keepFileEdits(state: SharedState, sessionId: string): Promise<void> {
  const stored = await readEditBatches(state, sessionId);
  for (const [name, batch] of await editsInFiles(state, sessionId)) {
    // An empty batch matters only where it takes an earlier edit back.
    if (stored.has(name) || !isUnchanged(batch)) await writeEditBatch(state, sessionId, name, batch);
  }
}

/** The same, for whichever session wrote a project's `current.md`. */
export async function keepCurrentEdits(state: SharedState, project: string): Promise<void> {
  const owner = (await readSnapshot(project, CURRENT))?.facts.session;
  if (owner !== undefined) await keepFileEdits(state, owner);
}

async function editsInFiles(state: SharedState, sessionId: string): Promise<Map<string, EditBatch>> {
  const batches = new Map<string, EditBatch>();
  const last = await readLastSnapshot(state, sessionId);
  if (!last) return batches;
  const written = parseSummary(last.markdown) ?? emptySummary();
  const project = projectOfSnapshot(last.path);

  for (const [source, name] of Object.entries({ current: CURRENT, snapshot: basename(last.path) })) {
    const snapshot = await readSnapshot(project, name);
    const summary = snapshot && summaryOf(snapshot);
    if (!summary || snapshot.facts.session !== sessionId || snapshot.facts.time !== last.time) continue;
    const { added, removed } = editsBetween(written, summary, markdownOf(snapshot));
    const redacted = await redactorFor(added.map(({ text }) => text));
    const batch = {
      transcript: last.transcript,
      editedAt: snapshot.modified,
      removed,
      added: added.map((entry) => ({ ...entry, text: redacted(entry.text) })),
    };
    batches.set(batchName(new Date(last.time), source), batch);
  }
  return batches;
}

/** The session that wrote `current.md`, if the user has changed its files and no save has stored that yet. */
async function editedJustNow(state: SharedState, { id, project }: Session): Promise<string[]> {
  const owner = project === undefined ? undefined : (await readSnapshot(project, CURRENT))?.facts.session;
  if (owner === undefined || owner === id) return [];
  return [...(await editsInFiles(state, owner)).values()].every(isUnchanged) ? [] : [owner];
}

/** A fork opens with records copied from an older transcript beside it. Only sessions with edits are searched. */
async function ancestorsOf(state: SharedState, session: Session): Promise<string[]> {
  const edited = new Set([...(await sessionsWithEdits(state)), ...(await editedJustNow(state, session))]);
  const others = [...edited].filter((id) => id !== session.id);
  const origin = others.length > 0 ? await readOrigin(session.path) : undefined;
  if (origin?.uuid === undefined) return [];
  const born = (await stat(session.path)).birthtimeMs;

  const ancestors: string[] = [];
  for (const id of others) {
    const transcript =
      (await readLastSnapshot(state, id))?.transcript ??
      [...(await readEditBatches(state, id)).values()][0]?.transcript;
    if (transcript === undefined || dirname(transcript) !== dirname(session.path)) continue;
    const stats = await stat(transcript).catch(() => undefined);
    const couldHoldIt = stats && stats.birthtimeMs <= born && !(stats.mtimeMs < Date.parse(origin.timestamp ?? ''));
    if (couldHoldIt && (await holdsRecord(transcript, origin.uuid))) ancestors.push(id);
  }
  return ancestors;
}
