import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const TIMEOUT_MS = 5000;
/** Windows looks for a program in the current folder first, where a cloned project could have put one. */
export const NEUTRAL_FOLDER = process.platform === 'win32' ? process.env.SystemRoot : undefined;

/** What a short-lived program prints. It runs with no shell, and a failure is thrown. */
export async function outputOf(program: string, args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, {
    cwd: NEUTRAL_FOLDER,
    timeout: TIMEOUT_MS,
    windowsHide: true,
  });
  return stdout;
}

/** What git prints in a folder, or `undefined` if it fails, is missing, or the folder is in no repository. */
export function gitOutput(folder: string, args: string[]): Promise<string | undefined> {
  // A repository's own configuration can name a file monitor to run.
  return outputOf('git', ['-c', 'core.fsmonitor=false', '-C', folder, ...args]).catch(() => undefined);
}
