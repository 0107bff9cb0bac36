import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { projectsFolder } from '../claude/projects';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { latestSession, sessionsBeginning } from '../session/find';
import { titleIn } from '../session/name';
import { sessionInFile, type Session } from '../session/session';
import type { Setup } from '../session/setup';
import { sessionName } from '../views/sessions';

const START_OF_ID = /^[\da-f]{1,8}(?:-[\da-f-]{0,27})?$/i;
const MOST_NAMED = 10;

/** The session in FILE, or the one whose id begins so, or else the current folder's latest. */
export async function targetSession(file: string | undefined, setup: Setup): Promise<Session> {
  if (file === undefined) return latestSession(setup, process.cwd());
  const isId = START_OF_ID.test(file) && !statSync(file, { throwIfNoEntry: false })?.isFile();
  return isId ? sessionWithId(file, setup) : sessionInFile(resolve(file));
}

async function sessionWithId(start: string, setup: Setup): Promise<Session> {
  const found = await sessionsBeginning(setup, start);
  if (!found[0]) throw new Problem(t('There is no session {0} in {1}.', start, projectsFolder(setup.configFolder)));
  if (found.length === 1) return found[0];
  const named = found
    .slice(0, MOST_NAMED)
    .map(async ({ id, path }) => `${id} “${sessionName(await titleIn(path, setup), id, 40)}”`);
  const list = [...(await Promise.all(named)), ...(found.length > MOST_NAMED ? ['…'] : [])].join(', ');
  throw new Problem(t('{0} sessions have an id that begins with {1}. Give more of it: {2}', found.length, start, list));
}
