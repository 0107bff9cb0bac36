import { join } from 'node:path';
import {
  candidateFolders,
  projectOf,
  projectsFolder,
  rootsOf,
  transcriptNamesIn,
  transcriptsIn,
} from '../claude/projects';
import { isHeadless } from '../claude/registry';
import { listFolder } from '../files/if-present';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { readOrigin } from '../transcript/origin';
import { isUnprompted } from './last-activity';
import { sessionInFile, type Session } from './session';
import type { Setup } from './setup';

/** How many `claude -p` runs are passed over in search of a person's session. */
const MOST_HEADLESS = 50;

/** The sessions of a folder, its subfolders and its worktrees, from the one last written. Each has had a prompt. */
export async function* sessionsIn(
  { configFolder }: Setup,
  folder: string,
): AsyncGenerator<{ session: Session; isHeadless: boolean }> {
  const roots = await rootsOf([folder]);
  for (const { path, size } of await transcriptsIn(await candidateFolders(configFolder, roots))) {
    const origin = size === 0 ? undefined : await readOrigin(path);
    const project = origin && projectOf(path, origin, roots);
    if (project === undefined || (await isUnprompted(path))) continue;
    yield { session: await sessionInFile(path, project), isHeadless: isHeadless(origin?.entrypoint) };
  }
}

/** The latest session of a folder. A `claude -p` run is taken only if there is nothing else. */
export async function latestSession(setup: Setup, folder: string): Promise<Session> {
  const headless: Session[] = [];
  for await (const found of sessionsIn(setup, folder)) {
    if (!found.isHeadless) return found.session;
    if (headless.push(found.session) === MOST_HEADLESS) break;
  }
  if (headless[0]) return headless[0];
  throw new Problem(
    t(
      'No Claude Code session of {0} is in {1}. Start one there, or name a transcript file.',
      folder,
      projectsFolder(setup.configFolder),
    ),
  );
}

/** The sessions of all projects whose id begins so. Of one that is filed twice, the first counts. */
export async function sessionsBeginning({ configFolder }: Setup, start: string): Promise<Session[]> {
  const paths = new Map<string, string>();
  for (const project of await listFolder(projectsFolder(configFolder))) {
    const folder = join(projectsFolder(configFolder), project);
    for (const name of await transcriptNamesIn(folder))
      if (name.startsWith(start.toLowerCase()) && !paths.has(name)) paths.set(name, join(folder, name));
  }
  const sessions: Session[] = [];
  for (const path of paths.values()) sessions.push(await sessionInFile(path));
  return sessions;
}
