import * as z from 'zod/mini';
import { SECTIONS } from '../document/headings';
import type { SharedState } from './shared-state';

const entry = z.object({
  section: z.enum(SECTIONS),
  text: z.string(),
});
const batch = z.object({
  transcript: z.string(),
  added: z.array(z.extend(entry, { replaces: z.optional(z.string()), after: z.optional(z.nullable(z.string())) })),
  removed: z.array(entry),
  /** When the user last worked on it, in milliseconds. */
  editedAt: z.optional(z.number()),
  hasSources: z.optional(z.boolean()),
  /** When the user took it back. It stays on record, because the edited file may still be there. */
  undoneAt: z.optional(z.number()),
});

/** What the user changed in a session's summary at one go: a pin, a review, or an edit of a snapshot. */
export type EditBatch = z.infer<typeof batch>;

/** Names sort by time. A batch that is written again under its name replaces itself. */
export function batchName(time: Date, source: string): string {
  return `${time.getTime()}-${source}`;
}

// One file for each batch, so that the editor and a hook never write the same one.
export function writeEditBatch(state: SharedState, sessionId: string, name: string, edits: EditBatch): Promise<void> {
  return state.write(['edits', sessionId, name], edits);
}

export async function readEditBatches(state: SharedState, sessionId: string): Promise<Map<string, EditBatch>> {
  const batches = new Map<string, EditBatch>();
  for (const name of await state.list(['edits', sessionId])) {
    const found = await state.read(['edits', sessionId, name], batch);
    if (found) batches.set(name, found);
  }
  return batches;
}

export function sessionsWithEdits(state: SharedState): Promise<string[]> {
  return state.list(['edits']);
}
