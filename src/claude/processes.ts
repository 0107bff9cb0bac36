import { readdir, readFile, readlink } from 'node:fs/promises';
import { codeOf } from '../l10n/problem';
import { lookAtProcesses } from './process-facts';

const MOST_ANCESTORS = 12;
/** `ps` gives an age in whole seconds, and its answer may be slow to arrive. */
const START_TIME_ERROR_MS = 10_000;

/** Asking costs a program's start, and the answer holds for as long as the process does. */
const verdicts = new Map<string, Promise<boolean>>();

/**
 * The other arguments tell the process from a later one that was given its number: `procStart` is Claude Code's
 * record of its start, and `seenAt` any moment at which it ran.
 */
export async function isRunning(pid: number, procStart?: string, seenAt?: number): Promise<boolean> {
  if (process.platform === 'linux' && procStart !== undefined)
    return (await lookAtProcesses()(pid))?.startTicks === procStart;
  const key = `${pid} ${seenAt}`;
  if (!isNumberInUse(pid)) {
    verdicts.delete(key);
    return false;
  }
  if (seenAt === undefined) return true;
  const verdict = verdicts.get(key) ?? hadStartedBy(pid, seenAt);
  verdicts.set(key, verdict);
  return verdict;
}

function isNumberInUse(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export async function hadStartedBy(pid: number, moment: number, factsOf = lookAtProcesses()): Promise<boolean> {
  const startedAt = (await factsOf(pid))?.startedAt;
  return startedAt === undefined || startedAt < moment + START_TIME_ERROR_MS;
}

/** Whether keys typed in a shell's terminal reach this process, and not a multiplexer or an editor that it opened. */
export async function ownsKeyboard(pid: number, shellPid: number): Promise<boolean> {
  const [facts, shell] = await Promise.all([pid, shellPid].map(lookAtProcesses()));
  if (!facts?.isInForeground || facts.terminal !== shell?.terminal) return false;
  return !(process.platform === 'linux' && (await hasLentInput(pid)));
}

/** Only Linux tells which children share a process's standard input. */
async function hasLentInput(pid: number): Promise<boolean> {
  const inputOf = (one: number | string): Promise<string | undefined> =>
    readlink(`/proc/${one}/fd/0`).catch(() => undefined);
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(
    threads.map((thread) => readFile(`/proc/${pid}/task/${thread}/children`, 'utf8').catch(() => '')),
  );
  const [own, ...others] = await Promise.all([pid, ...(lists.join(' ').match(/\d+/g) ?? [])].map(inputOf));
  return own !== undefined && others.includes(own);
}

/** The process itself, its parent, and so on upwards. */
export async function lineageOf(pid: number): Promise<number[]> {
  const factsOf = lookAtProcesses();
  const lineage: number[] = [];
  for (let next = pid; next > 1 && lineage.length < MOST_ANCESTORS; next = (await factsOf(next))?.parent ?? 0)
    lineage.push(next);
  return lineage;
}
