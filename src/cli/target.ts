import { resolve } from 'node:path';
import { findTranscript, projectsFolder } from '../claude/projects';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { latestSession } from '../session/find';
import { idInFileName, sessionInFile, type Session } from '../session/session';
import type { Setup } from '../session/setup';

/** The session in FILE or with that id, or else the current folder's latest. */
export async function targetSession(file: string | undefined, setup: Setup): Promise<Session> {
  if (file !== undefined && idInFileName(`${file}.jsonl`) === file) return sessionWithId(file, setup);
  if (file !== undefined) return sessionInFile(resolve(file));
  return latestSession(setup, process.cwd());
}

async function sessionWithId(id: string, { configFolder }: Setup): Promise<Session> {
  const path = await findTranscript(configFolder, id);
  if (path === undefined) throw new Problem(t('There is no session {0} in {1}.', id, projectsFolder(configFolder)));
  return sessionInFile(path);
}
