import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, lineageOf } from '../claude/processes';
import { findTranscript, statTranscript, type TranscriptFile } from '../claude/projects';
import { isHeadless, liveSessions } from '../claude/registry';
import { correctedHandoff, updatedHandoff } from '../document/handoff';
import { snapshotAt, snapshotsWrittenAfter } from '../snapshots/catalog';
import { pathKey, realFolder } from '../state/path-key';
import {
  addRestore,
  claimRestore,
  removeRestore,
  waitingRestores,
  type Restore,
  type WaitingRestore,
} from '../state/restores';
import { lazy } from '../text/lazy';
import { changesIn, currentBranch, hasBranch } from './changes';
import { stateIn, type Handoff } from './handoff';
import { lastExchangeIn } from './last-exchange';
import type { Receiver } from './receivers';
import type { Setup } from './setup';

const LIFETIME_MS = 60 * 60 * 1000;
/** A hand-off is used up once it is taken, so a slow git must not make its hook run out of time. */
const GIT_WAIT_MS = 3000;

export interface RestoreRequest {
  handoff: Handoff;
  project: string;
  snapshotPath: string;
  /** It gets the hand-off after its next `/clear`. Without one, the project's next interactive session does. */
  receiver: Receiver | undefined;
}

/** A session that has just begun, as its SessionStart hook sees it. */
interface Arrival {
  sessionId: string;
  project: string;
  isCleared: boolean;
}

/** Leaves a hand-off for the guard to deliver once, within the hour. It replaces the receiver's earlier one. */
export async function leaveHandoff(
  setup: Setup,
  { handoff, project, snapshotPath, receiver }: RestoreRequest,
): Promise<{ waiting: Restore; replaced: Restore | undefined }> {
  const { state, configFolder } = setup;
  const { markdown, title } = handoff;
  const { session, time } = (await snapshotAt(snapshotPath, project))?.facts ?? {};
  const others = (await liveSessions(configFolder)).filter(
    ({ pid, entrypoint }) => pid !== receiver?.pid && !isHeadless(entrypoint),
  );
  const waiting: Restore = {
    project: await realFolder(project),
    snapshotPath,
    handoff: handoff.text,
    expires: new Date(Date.now() + LIFETIME_MS),
    receiver: receiver && {
      pid: receiver.pid,
      procStart: receiver.procStart,
      title: receiver.title,
      sessionId: receiver.sessionId,
    },
    others: others.map(({ pid }) => pid),
    // Nobody could be on a branch that is gone.
    branch: handoff.branch !== undefined && (await hasBranch(project, handoff.branch)) ? handoff.branch : undefined,
    source: { markdown, title, session, time, readAt: Date.now() },
    transcriptSize: (await transcriptOf(configFolder, session))?.size,
    changes: handoff.changes,
  };
  // The user has changed their mind on who gets it.
  for (const { name, source } of await restoresWaitingIn(setup, project))
    if (session !== undefined && source?.session === session) await removeRestore(state, name);
  const key = receiver ? String(receiver.pid) : pathKey(`${waiting.project}\n${waiting.branch ?? ''}`);
  return { waiting, replaced: await addRestore(state, key, waiting) };
}

export async function restoresWaitingIn({ state }: Setup, project: string): Promise<WaitingRestore[]> {
  const [all, real] = await Promise.all([waitingRestores(state).catch(() => []), realFolder(project)]);
  return all.filter((waiting) => waiting.project === real);
}

/**
 * The restore that is meant for this session: each of its hooks gets the same one, and no other session does. With
 * none, `onOtherBranch` is one that would be, if the session were on its branch.
 */
export async function takeRestore(
  { state, env, configFolder }: Setup,
  { sessionId, project, isCleared }: Arrival,
): Promise<{ taken?: Restore; onOtherBranch?: Restore }> {
  const ownPids = lazy(async () => (env.CLAUDE_PID ? [Number(env.CLAUDE_PID)] : lineageOf(process.pid)));
  const isOneShot = !isCleared && isHeadless(env.CLAUDE_CODE_ENTRYPOINT);
  const [addressed, open]: [WaitingRestore[], WaitingRestore[]] = [[], []];
  for (const waiting of await waitingRestores(state)) {
    const { receiver, others = [] } = waiting;
    const pids = await ownPids();
    if (receiver && (await isRunning(receiver.pid, receiver.procStart, waiting.source?.readAt))) {
      if (isCleared && pids.includes(receiver.pid)) addressed.push(waiting);
    } else if (!isOneShot && !pids.some((pid) => others.includes(pid))) {
      if (waiting.project === (await realFolder(project))) open.push(waiting);
    }
  }
  const branch = open.length > 0 ? await currentBranch(project) : undefined;
  const meant = addressed[0] ?? open.find((one) => one.branch === undefined || one.branch === branch);
  const taken = await claimRestore(state, sessionId, meant?.name);
  if (!taken) return meant ? {} : { onOtherBranch: open[0] };
  const written = taken.changes?.text ?? '';
  const [corrected, now = written, laterMessage] = await Promise.all([
    withCorrections(taken).catch(() => taken.handoff),
    taken.changes &&
      Promise.race([changesIn(taken.project, taken.changes.since), sleep(GIT_WAIT_MS, written, { ref: false })]),
    messageSince(configFolder, taken).catch(() => undefined),
  ]);
  return { taken: { ...taken, handoff: updatedHandoff(corrected, { written, now }, laterMessage) } };
}

/** The user's last message to the session that a hand-off is from, if they sent it while the hand-off waited. */
async function messageSince(configFolder: string, { source, transcriptSize }: Restore): Promise<string | undefined> {
  const file = await transcriptOf(configFolder, source?.session);
  if (!source || !file) return undefined;
  const { messages, saidAt } = await lastExchangeIn(file.path, file.size, transcriptSize);
  return saidAt > source.readAt ? messages.at(-1) : undefined;
}

async function transcriptOf(configFolder: string, sessionId: string | undefined): Promise<TranscriptFile | undefined> {
  const path = sessionId === undefined ? undefined : await findTranscript(configFolder, sessionId);
  return path === undefined ? undefined : statTranscript(path);
}

/** A later save keeps a corrected `current.md` under another name, so the correction is sought in every file. */
async function withCorrections({ handoff, project, source }: Restore): Promise<string> {
  if (!source) return handoff;
  for (const snapshot of await snapshotsWrittenAfter(project, source.readAt)) {
    if (snapshot.facts.session !== source.session || snapshot.facts.time !== source.time) continue;
    const markdown = await stateIn(snapshot);
    if (markdown === source.markdown) return handoff;
    // Without front matter, only its text tells a corrected file from another tool's next snapshot.
    if (source.time !== undefined || keepsMostOf(source.markdown, markdown))
      return correctedHandoff(handoff, source.markdown, markdown);
  }
  return handoff;
}

function keepsMostOf(before: string, after: string): boolean {
  const [words, kept] = [before.split(/\s+/), new Set(after.split(/\s+/))];
  return words.filter((word) => kept.has(word)).length >= words.length * 0.75;
}
