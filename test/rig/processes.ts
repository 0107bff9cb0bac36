import { execFileSync, spawn, type ChildProcess, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const running = new Set<ChildProcess>();

process.on('exit', () => running.forEach(killTree));
// A signal's default action would skip the exit handlers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Starts a program that will not outlive this process. */
export function startProcess(program: string, args: string[], options: SpawnOptionsWithoutStdio) {
  const child = spawn(program, args, options);
  running.add(child);
  child.once('exit', () => running.delete(child)).once('error', () => running.delete(child));
  return child;
}

/** Ends a process from `startProcess`, and everything below it. */
export async function endProcess(child: ChildProcess) {
  if (!running.has(child)) return;
  const exited = once(child, 'exit');
  killTree(child);
  await exited;
}

// Killing the process group is not enough: every terminal starts a group of its own.
function killTree(child: ChildProcess) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = (pid: number): number[] => [
    pid,
    ...table.filter((row) => row[1] === pid).flatMap(([id]) => family(id)),
  ];
  for (const pid of child.pid ? family(child.pid) : []) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It ended by itself since the table was read.
    }
  }
}
