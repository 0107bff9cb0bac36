import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { ifPresent } from '../files/if-present';
import { renameFile } from '../files/while-held';
import { date, text } from '../text/fields';
import type { SharedState } from './shared-state';

const FOLDER = 'restores';
const WAITING = 'waiting-';

/** Release 0.1.0 wrote only the fields up to the receiver's process. */
const restore = z.object({
  project: z.string(),
  snapshotPath: z.string(),
  handoff: z.string(),
  expires: date,
  /** The session's process, because `/clear` gives the session a new id. */
  receiver: z.optional(z.object({ pid: z.number(), procStart: text, title: text, sessionId: text })),
  /** The processes that were running and were not chosen. They never get it. */
  others: z.optional(z.array(z.number())),
  /** Without a receiver that still runs, only a session on this branch gets it. */
  branch: z.optional(z.string()),
  /** The snapshot as it was handed over, by which a correction is recognised. */
  source: z.optional(z.object({ markdown: z.string(), title: text, session: text, time: text, readAt: z.number() })),
  /** How many bytes that session's transcript had. Whatever follows them came while the hand-off waited. */
  transcriptSize: z.optional(z.number()),
  /** The hand-off's paragraph on the project's changes, which is written again on delivery. */
  changes: z.optional(
    z.object({ text: z.string(), since: z.object({ time: date, branch: text, keyFiles: z.array(z.string()) }) }),
  ),
});

/** A hand-off that the guard is to deliver. */
export type Restore = z.infer<typeof restore>;
export type WaitingRestore = Restore & { name: string };

async function readStanding(state: SharedState, name: string): Promise<Restore | undefined> {
  const found = await state.read([FOLDER, name], restore);
  const isDeleted = found?.source !== undefined && !existsSync(found.snapshotPath);
  return found && found.expires.getTime() > Date.now() && !isDeleted ? found : undefined;
}

/** Those of all projects, the newest first. One whose snapshot was deleted waits no longer. */
export async function waitingRestores(state: SharedState): Promise<WaitingRestore[]> {
  const names = (await state.list([FOLDER])).filter((name) => name.startsWith(WAITING));
  const found = names.map(async (name) => {
    const one = await readStanding(state, name).catch(() => undefined);
    return one ? [{ ...one, name }] : [];
  });
  return (await Promise.all(found)).flat().sort((a, b) => b.expires.getTime() - a.expires.getTime());
}

/** Takes the place of the one that waits for the same receiver, and returns that. */
export async function addRestore(
  state: SharedState,
  receiverKey: string,
  added: Restore,
): Promise<Restore | undefined> {
  for (const name of await state.list([FOLDER]))
    if (!(await readStanding(state, name))) await removeRestore(state, name);
  const replaced = await readStanding(state, WAITING + receiverKey);
  await state.write([FOLDER, WAITING + receiverKey], added);
  return replaced;
}

export function removeRestore(state: SharedState, name: string): Promise<void> {
  return state.remove([FOLDER, name]);
}

/** A session's restore: the one that another of its hooks has claimed already, else `name`, unless another was first. */
export async function claimRestore(
  state: SharedState,
  sessionId: string,
  name: string | undefined,
): Promise<Restore | undefined> {
  const taken = `taken-${sessionId}`;
  const fileOf = (one: string): string => `${state.pathOf([FOLDER, one])}.json`;
  // Only one rename can succeed.
  if (name !== undefined && !existsSync(fileOf(taken))) await ifPresent(renameFile(fileOf(name), fileOf(taken)));
  return readStanding(state, taken);
}
