import { readFile } from 'node:fs/promises';
import { outputOf } from '../files/output-of';

export interface ProcessFacts {
  parent: number;
  /** It is neither suspended nor a background job. */
  isInForeground: boolean;
  /** The same for the processes of one terminal. */
  terminal?: string;
  /** On Linux: since the machine started, as Claude Code records it too. */
  startTicks?: string;
  /** Elsewhere: by the clock. */
  startedAt?: number;
}

/** Gives nothing for a process that has ended, or if the system does not say. */
export type FactsOf = (pid: number) => Promise<ProcessFacts | undefined>;

/** For one round of questions. PowerShell is slow to start, so on Windows it is asked once for all processes. */
export function lookAtProcesses(): FactsOf {
  if (process.platform !== 'win32')
    return (pid) => (process.platform === 'linux' ? fromProc(pid) : fromPs(pid)).catch(() => undefined);
  const listing = outputOf('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', LIST_PROCESSES]);
  const table = listing.catch(() => '').then(fromWindowsListing);
  return async (pid) => (await table).get(pid);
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
    startTicks: fields[19],
  };
}

export async function fromPs(pid: number): Promise<ProcessFacts> {
  // Some BSD versions of `ps` take all that follows "=" for a heading, so each column has its own option.
  const columns = ['ppid', 'stat', 'tty', 'etime'].flatMap((name) => ['-o', `${name}=`]);
  const row = await outputOf('/bin/ps', [...columns, '-p', String(pid)]);
  return fromPsRow(row, Date.now());
}

export function fromPsRow(row: string, now: number): ProcessFacts {
  const [parent, state = '', terminal, age = ''] = row.trim().split(/\s+/);
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = age.split(/[-:]/).map(Number).reverse();
  return {
    parent: Number(parent),
    terminal,
    isInForeground: state.includes('+') && !/^[TZ]/.test(state),
    startedAt: now - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000,
  };
}

/** It uses only what PowerShell still allows where a company has restricted it. */
const LIST_PROCESSES = `Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {
  '{0} {1} {2} {3}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToUniversalTime().ToString('o'), $_.Name }`;

const CONSOLE_HOST = /^(?:conhost|openconsole)\.exe$/i;

/**
 * Windows does not say which console a process reads. But a console is served by a child of the process that opened
 * it, so the nearest process with such a child stands for the terminal.
 */
export function fromWindowsListing(listing: string): Map<number, ProcessFacts> {
  const rows = [...listing.matchAll(/^(\d+) (\d+) (\S+) (.*)/gm)].map(([, pid, parent, start = '', name = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    startedAt: Date.parse(start),
    name,
  }));
  const starts = new Map(rows.map(({ pid, startedAt }) => [pid, startedAt]));
  // A process keeps the number of a parent that has ended, and a later process may have that number by now.
  const parents = new Map(
    rows.map(({ pid, parent, startedAt }) => [pid, (starts.get(parent) ?? Infinity) <= startedAt ? parent : 0]),
  );
  const openers = new Set(rows.filter(({ name }) => CONSOLE_HOST.test(name)).map(({ pid }) => parents.get(pid)));
  const openerOf = (pid: number): number => (pid === 0 || openers.has(pid) ? pid : openerOf(parents.get(pid) ?? 0));
  return new Map(
    rows.map(({ pid, startedAt }) => [
      pid,
      { parent: parents.get(pid) ?? 0, isInForeground: true, terminal: String(openerOf(pid)), startedAt },
    ]),
  );
}
