import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { projectsFolder } from '../claude/projects';
import { listFolder } from '../files/if-present';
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
  const folder = projectsFolder(configFolder);
  const path = (await listFolder(folder)).map((name) => join(folder, name, `${id}.jsonl`)).find(existsSync);
  if (path === undefined) throw new Problem(t('There is no session {0} in {1}.', id, folder));
  return sessionInFile(path);
}
