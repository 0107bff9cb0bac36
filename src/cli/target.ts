import { resolve } from 'node:path';
import { sessionInFile, type Session } from '../session/session';
import type { Setup } from '../session/setup';

/** The session in FILE, or else the current folder's latest. */
export async function targetSession(file: string | undefined, setup: Setup): Promise<Session> {
  if (file !== undefined) return sessionInFile(resolve(file));
  return (await import('../session/find')).latestSession(setup, process.cwd());
}
