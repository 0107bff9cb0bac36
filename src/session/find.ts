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
import { projectCheckoutOf } from '../files/checkout';
import { listFolder } from '../files/if-present';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { readOrigin } from '../transcript/origin';
import { isUnprompted, lastMessageTimeIn } from './last-activity';
import { sessionInFile, type Session } from './session';
import type { Setup } from './setup';

/** How many `claude -p` runs are passed over in search of a person's session. */
const MOST_HEADLESS = 50;
/** How many sessions are compared to find the next one, when files were copied or opened after their last message. */
const MOST_COMPARED = 50;

interface Found {
  session: Session;
  isHeadless: boolean;
}

/** The sessions of a folder, its subfolders and its worktrees, from the newest message back. Each has had a prompt. */
export async function* sessionsIn({ configFolder }: Setup, folder: string): AsyncGenerator<Found> {
  const roots = await rootsOf([folder]);
  const candidates: (Found & { time: number })[] = [];
  for (const file of await transcriptsIn(await candidateFolders(configFolder, roots))) {
    const { path, size, modified } = file;
    // No message is newer than its file, so no file from here on can come before these.
    while (candidates[0] && (candidates[0].time >= modified || candidates.length >= MOST_COMPARED))
      yield* candidates.splice(0, 1);
    const origin = size === 0 ? undefined : await readOrigin(path);
    const project = origin && projectOf(path, origin, roots);
    if (project === undefined || (await isUnprompted(path))) continue;
    const time = (await lastMessageTimeIn(file).catch(() => undefined)) ?? modified;
    candidates.push({ session: await sessionInFile(path, project), isHeadless: isHeadless(origin?.entrypoint), time });
    candidates.sort((a, b) => b.time - a.time);
  }
  yield* candidates;
}

/** The latest session of a folder, or else of the git checkout around it. */
export async function latestSession(setup: Setup, folder: string): Promise<Session> {
  for (const one of new Set([folder, (await projectCheckoutOf(folder))?.top ?? folder])) {
    const session = await latestIn(setup, one);
    if (session) return session;
  }
  throw new Problem(
    t(
      'No Claude Code session of {0} is in {1}. Start one there, or name a transcript file.',
      folder,
      projectsFolder(setup.configFolder),
    ),
  );
}

/** A `claude -p` run is taken only if there is nothing else. */
async function latestIn(setup: Setup, folder: string): Promise<Session | undefined> {
  const headless: Session[] = [];
  for await (const found of sessionsIn(setup, folder)) {
    if (!found.isHeadless) return found.session;
    if (headless.push(found.session) === MOST_HEADLESS) break;
  }
  return headless[0];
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
