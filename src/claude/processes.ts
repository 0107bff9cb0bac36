import { readdir, readFile, readlink } from 'node:fs/promises';
import { outputOf } from '../files/output-of';
import { codeOf } from '../l10n/problem';

const MOST_ANCESTORS = 12;

interface ProcessFacts {
  parent: number;
  /** It is neither suspended nor a background job. */
  isInForeground: boolean;
  terminal?: string;
  startTime?: string;
}

async function fromProc(pid: number): Promise<ProcessFacts> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
  // The fields follow the program's name, which may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state = '', parent, group, , terminal, foregroundGroup] = fields;
  return {
    parent: Number(parent),
    terminal,
    isInForeground: group === foregroundGroup && !/[TtZ]/.test(state),
    startTime: fields[19],
  };
}

async function fromPs(pid: number): Promise<ProcessFacts> {
  const [parent, state = '', terminal] = (await outputOf('/bin/ps', ['-o', 'ppid=,stat=,tty=', '-p', String(pid)]))
    .trim()
    .split(/\s+/);
  return { parent: Number(parent), terminal, isInForeground: state.includes('+') && !/^[TZ]/.test(state) };
}

async function fromPowerShell(pid: number): Promise<ProcessFacts> {
  const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').ParentProcessId`;
  const parent = Number(await outputOf('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', query]));
  return { parent, isInForeground: parent > 0 };
}

function factsOf(pid: number): Promise<ProcessFacts | undefined> {
  const read = process.platform === 'linux' ? fromProc : process.platform === 'win32' ? fromPowerShell : fromPs;
  return read(pid).catch(() => undefined);
}

/** On Linux, `startTime` tells the process from a later one that was given its number. */
export async function isRunning(pid: number, startTime?: string): Promise<boolean> {
  if (process.platform === 'linux' && startTime !== undefined) return (await factsOf(pid))?.startTime === startTime;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether keys typed in a shell's terminal reach this process, and not a multiplexer or an editor that it opened. */
export async function ownsKeyboard(pid: number, shellPid: number): Promise<boolean> {
  const [facts, shell] = await Promise.all([factsOf(pid), factsOf(shellPid)]);
  if (!facts?.isInForeground || facts.terminal !== shell?.terminal) return false;
  return !(await hasLentInput(pid));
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
  const lineage: number[] = [];
  for (let next = pid; next > 1 && lineage.length < MOST_ANCESTORS; next = (await factsOf(next))?.parent ?? 0)
    lineage.push(next);
  return lineage;
}
