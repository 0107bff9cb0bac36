import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf } from '../files/output-of';

/** A process that the command left running keeps the pipe open, and is waited for no longer than this. */
const DRAIN_MS = 500;
const MOST_IN_PIPE_BYTES = 1024 * 1024;
const SHELL = '/bin/sh';
/** Once the disk is full it says so and throws the rest away, for a closed pipe would kill the command. */
const COPY = 'exec <"$0"; command -p cat || { (echo cut >&3); command -p cat >/dev/null; }';

/** Where a command writes both its streams, which keeps their order. */
export interface Inlet {
  fd: number;
  /** Waits until what was written is in the log. Past the offset `end`, that holds only later output. */
  close: () => Promise<{ end: number; isCut: boolean }>;
}

/** A named pipe into the log. `>/dev/stderr` would empty a file, and fails on the socket that Node calls a pipe. */
export async function inletOf(log: FileHandle, logPath: string): Promise<Inlet> {
  const size = async (): Promise<number> => (await log.stat()).size;
  if (process.platform === 'win32') return { fd: log.fd, close: async () => ({ end: await size(), isCut: false }) };
  const path = `${logPath}.pipe`;
  await outputOf(SHELL, ['-c', 'command -p mkfifo "$0"', path]);
  // In a group of its own, it outlives Ctrl+C and takes down the command's last words.
  const copier = spawn(SHELL, ['-c', COPY, path], { stdio: ['ignore', log.fd, 'ignore', 'pipe'], detached: true });
  await once(copier, 'spawn');
  let isCut = false;
  const report = copier.stdio[3]?.on('data', () => (isCut = true));
  const drained = once(copier, 'close');
  const pipe = await open(path, 'w');
  await rm(path);
  return {
    fd: pipe.fd,
    async close() {
      const end = (await size()) + MOST_IN_PIPE_BYTES;
      await pipe.close();
      await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
      copier.unref();
      report?.destroy();
      return { end, isCut };
    },
  };
}
