import * as z from 'zod/mini';
import { isRunning, lineageOf } from '../claude/processes';
import { isHeadless, liveSessions } from '../claude/registry';
import { ifPresent } from '../files/if-present';
import { renameFile } from '../files/while-held';
import { pathKey, realFolder } from '../state/path-key';
import type { Key } from '../state/shared-state';
import { date } from '../text/fields';
import type { Setup } from './setup';

const FOLDER = 'restores';
const WAITING = 'waiting-';
const LIFETIME_MS = 60 * 60 * 1000;

const restore = z.object({
  project: z.string(),
  snapshotPath: z.string(),
  handoff: z.string(),
  expires: date,
  /** The session's process, because `/clear` gives the session a new id. */
  receiver: z.optional(z.object({ pid: z.number(), procStart: z.optional(z.string()) })),
});
type Restore = z.infer<typeof restore>;

interface RestoreRequest {
  project: string;
  /** It gets the hand-off after its next `/clear`. If it is not live, the project's next interactive session does. */
  sessionId: string | undefined;
  snapshotPath: string;
  handoff: string;
}

/** A session that has just begun, as its SessionStart hook sees it. */
interface Arrival {
  sessionId: string;
  project: string;
  isCleared: boolean;
}

const keyOf = async (project: string): Promise<Key> => [FOLDER, WAITING + pathKey(await realFolder(project))];

async function readUnexpired({ state }: Setup, key: Key): Promise<Restore | undefined> {
  const found = await state.read(key, restore);
  return found && found.expires.getTime() > Date.now() ? found : undefined;
}

/** Leaves a hand-off for the guard to deliver once, within the hour. It replaces the project's earlier one. */
export async function awaitRestore(setup: Setup, { project, sessionId, ...content }: RestoreRequest): Promise<void> {
  const { state, configFolder } = setup;
  for (const name of await state.list([FOLDER])) {
    if (!(await readUnexpired(setup, [FOLDER, name]))) await state.remove([FOLDER, name]);
  }
  const live = (await liveSessions(configFolder)).find((session) => session.sessionId === sessionId);
  await state.write(await keyOf(project), {
    ...content,
    project: await realFolder(project),
    expires: new Date(Date.now() + LIFETIME_MS),
    receiver: live && { pid: live.pid, procStart: live.procStart },
  } satisfies Restore);
}

export async function readWaitingRestore(
  setup: Setup,
  project: string,
): Promise<Pick<Restore, 'snapshotPath' | 'expires'> | undefined> {
  const found = await readUnexpired(setup, await keyOf(project)).catch(() => undefined);
  return found && { snapshotPath: found.snapshotPath, expires: found.expires };
}

export async function cancelRestore({ state }: Setup, project: string): Promise<void> {
  await state.remove(await keyOf(project));
}

/** The restore that is meant for this session. Each of its hooks gets the same one, and no other session does. */
export async function takeRestore(setup: Setup, arrival: Arrival): Promise<Restore | undefined> {
  const { state } = setup;
  const taken = [FOLDER, `taken-${arrival.sessionId}`];
  for (const name of (await state.list([FOLDER])).filter((candidate) => candidate.startsWith(WAITING))) {
    const waiting = await readUnexpired(setup, [FOLDER, name]);
    if (!waiting || !(await isMeantFor(waiting, arrival, setup.env))) continue;
    // Only one rename can succeed.
    await ifPresent(renameFile(`${state.pathOf([FOLDER, name])}.json`, `${state.pathOf(taken)}.json`));
    break;
  }
  return readUnexpired(setup, taken);
}

async function isMeantFor({ receiver, project }: Restore, arrival: Arrival, env: NodeJS.ProcessEnv): Promise<boolean> {
  if (receiver && (await isRunning(receiver.pid, receiver.procStart))) {
    if (!arrival.isCleared) return false;
    return (env.CLAUDE_PID ? [Number(env.CLAUDE_PID)] : await lineageOf(process.pid)).includes(receiver.pid);
  }
  const isOneShot = !arrival.isCleared && isHeadless(env.CLAUDE_CODE_ENTRYPOINT);
  return !isOneShot && project === (await realFolder(arrival.project));
}
