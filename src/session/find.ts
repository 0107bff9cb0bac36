import { candidateFolders, projectOf, projectsFolder, rootsOf, transcriptsIn } from '../claude/projects';
import { isHeadless } from '../claude/registry';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { readOrigin } from '../transcript/origin';
import { sessionInFile, type Session } from './session';
import type { Setup } from './setup';

/** How many `claude -p` runs are passed over in search of a person's session. */
const MOST_HEADLESS = 50;

/** The latest session of a folder. A `claude -p` run is taken only if there is nothing else. */
export async function latestSession(setup: Setup, folder: string): Promise<Session> {
  const roots = await rootsOf([folder]);
  const headless: Session[] = [];
  for (const { path, size } of await transcriptsIn(await candidateFolders(setup.configFolder, roots))) {
    const origin = size === 0 ? undefined : await readOrigin(path);
    const project = origin && projectOf(path, origin, roots);
    if (project === undefined) continue;
    const session = await sessionInFile(path, project);
    if (!isHeadless(origin?.entrypoint)) return session;
    if (headless.push(session) === MOST_HEADLESS) break;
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
