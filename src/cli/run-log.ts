import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** A process that the command left running keeps the pipe open, and is waited for no longer than this. */
const DRAIN_MS = 500;

/** Where a command writes both its streams, which keeps their order. */
export interface Inlet {
  fd: number;
  /** Waits until what was written is in the log. */
  close: () => Promise<void>;
}

/** A named pipe into the log. `>/dev/stderr` would empty a file, and fails on the socket that Node calls a pipe. */
export async function inletOf(log: FileHandle, logPath: string): Promise<Inlet> {
  if (process.platform === 'win32') return { fd: log.fd, close: () => Promise.resolve() };
  const path = `${logPath}.pipe`;
  await promisify(execFile)('mkfifo', [path]);
  // In a group of its own, it outlives Ctrl+C and takes down the command's last words.
  const copier = spawn('cat', [path], { stdio: ['ignore', log.fd, 'ignore'], detached: true });
  await once(copier, 'spawn');
  const drained = once(copier, 'exit');
  const pipe = await open(path, 'w');
  await rm(path);
  return {
    fd: pipe.fd,
    async close() {
      await pipe.close();
      await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
      copier.unref();
    },
  };
}
