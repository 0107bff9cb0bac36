import { transcriptPath } from '../claude/projects';
import { attendedAt, isHeadless, type LiveSession } from '../claude/registry';
import { Session } from '../session/session';
import type { Found, TranscriptIndex } from './transcript-index';

const MOST_RECENT = 8;
const RECENT_MS = 60 * 60 * 1000;
/** How many `claude -p` runs, broken files and other windows' sessions are passed over in search of the latest. */
const MOST_PASSED_OVER = 50;

/** A session that is worth following. */
export interface Wanted {
  session: Session;
  entrypoint: string | undefined;
  attendedAt: number;
  processes?: LiveSession[];
}

/** `processes` all run the same session. */
export function wantedAsLive(configFolder: string, processes: LiveSession[], knownPath: string | undefined): Wanted[] {
  const sorted = processes.toSorted((a, b) => attendedAt(b) - attendedAt(a));
  return sorted.slice(0, 1).map((live) => {
    const path = knownPath ?? transcriptPath(configFolder, live.cwd, live.sessionId);
    const session = new Session(live.sessionId, path, live.cwd);
    return { session, entrypoint: live.entrypoint, attendedAt: attendedAt(live), processes: sorted };
  });
}

/** The latest session, and those that have grown while we watched. A `claude -p` run only if there is nothing else. */
export async function wantedOnDisk(
  index: TranscriptIndex,
  now: number,
  belongsElsewhere: (session: Session) => boolean,
): Promise<Wanted[]> {
  const chosen: Found[] = [];
  const passedOver: Found[] = [];
  for await (const found of index.newestFirst()) {
    const { file, session, entrypoint, hasConversation } = found;
    const hasGrown = file.size !== file.knownBytes && now - file.modified < RECENT_MS;
    if (chosen.length > 0 && !hasGrown) break;
    (hasConversation && !isHeadless(entrypoint) && !belongsElsewhere(session) ? chosen : passedOver).push(found);
    if (chosen.length === MOST_RECENT || passedOver.length === MOST_PASSED_OVER) break;
  }
  const lastResort = passedOver.find(({ hasConversation }) => hasConversation) ?? passedOver[0];
  return (chosen.length === 0 && lastResort ? [lastResort] : chosen).map(({ session, entrypoint, file }) => ({
    session,
    entrypoint,
    // A file that has grown earns attention by a prompt in it, which its follower reports.
    attendedAt: file.size === file.knownBytes ? file.modified : 0,
  }));
}
