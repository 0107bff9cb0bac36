import { t } from '../../l10n/t';
import type { MessageFile } from '../../recall/messages';
import { titleIn } from '../../session/name';
import { Project, projectOfSession } from '../../session/search/project';
import type { Coverage, Search } from '../../session/search/search';
import { sessionInFile, type Session } from '../../session/session';
import { baseName } from '../../text/paths';
import { rememberEach } from '../../text/remember-each';
import { timeOf } from '../../views/hits';
import { sessionName } from '../../views/sessions';
import type { Parts } from '../parts';
import type { Target } from '../sessions/sessions';
import { allSnapshots } from '../snapshots/pick';

const NAME_CHARS = 50;

/** What a search in the editor looks through. Pins go to its session, and kept lines to its folder. */
export interface Scope extends Target {
  title: string;
  /** Fills a search, and tells in a few words how far it reached. */
  read: (search: Search, onProgress: (progress: string) => void, signal: AbortSignal) => Promise<string>;
  /** Where a result is from, unless the title says so. */
  placeOf: (file: MessageFile) => Promise<string | undefined>;
  /** What the button in the title switches to. */
  other?: { label: string; icon: string; scope: () => Scope };
}

export function sessionScope(parts: Parts, target: Target & { session: Session }, name: string): Scope {
  const { session, folder } = target;
  const setup = parts.configuration.setup();
  const placeOf = placeNamer(parts);
  const scope: Scope = {
    ...target,
    title: t('Search the session “{0}”', name),
    async read(search, onProgress) {
      const project = await projectOfSession(setup, session);
      await search.addSession(session, project, (fraction) => onProgress(`${Math.floor(fraction * 10) * 10}%`));
      return '';
    },
    placeOf: async (file) => (file.path === session.path ? undefined : placeOf(file)),
  };
  if (folder === undefined) return scope;
  const back = { label: t('Search only this session'), icon: 'comment-discussion', scope: () => scope };
  const whole = (): Scope => ({ ...projectScope(parts, { session, folder }), other: back });
  return Object.assign(scope, { other: { label: t('Search the whole project'), icon: 'root-folder', scope: whole } });
}

export function projectScope(parts: Parts, target: Target & { folder: string }): Scope {
  return {
    ...target,
    title: t('Search the project {0}', baseName(target.folder)),
    async read(search, onProgress, signal) {
      await search.addProject(
        new Project(parts.configuration.setup(), target.folder),
        ({ sessions, unread }) => onProgress(t('Reading session {0} of {1}…', sessions + 1, sessions + unread)),
        signal,
      );
      return reachedBy(search.coverage);
    },
    placeOf: placeNamer(parts),
  };
}

export function snapshotScope(parts: Parts, target: Target): Scope {
  return {
    ...target,
    title: t('Search snapshots'),
    async read(search) {
      await search.addSnapshots((await allSnapshots(parts)).map(({ snapshot }) => snapshot));
      return reachedBy(search.coverage);
    },
    placeOf: placeNamer(parts),
  };
}

export async function nameOf({ configuration }: Parts, session: Session): Promise<string> {
  return sessionName(await titleIn(session.path, configuration.setup()), session.id, NAME_CHARS);
}

function placeNamer(parts: Parts): (file: MessageFile) => Promise<string> {
  const ofTranscript = rememberEach(async (path) => nameOf(parts, await sessionInFile(path)));
  return async ({ path, snapshotProject }) => (snapshotProject === undefined ? ofTranscript(path) : baseName(path));
}

function reachedBy({ since, unread, problems }: Coverage): string {
  return [
    timeOf(since) && t('back to {0}', timeOf(since) ?? ''),
    unread > 0 && t('older sessions not read: {0}', unread),
    problems.length > 0 && t('unreadable files: {0}', problems.length),
  ]
    .filter(Boolean)
    .join(' · ');
}
