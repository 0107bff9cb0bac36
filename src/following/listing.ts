import { isHeadless } from '../claude/registry';
import type { Health } from '../health/assess';
import { causeOf } from '../l10n/problem';
import { titledStatusReader } from '../session/name';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import type { SessionStatus } from '../session/status';
import type { Follower } from './follower';
import type { Monitor } from './monitor';
import type { Indexed } from './transcript-index';

const MAY_STILL_GROW_MS = 60_000;

/** What a list shows of a session. It keeps nothing else of the transcript. */
export interface Overview {
  title?: string;
  health?: Pick<Health, 'level' | 'context'>;
  problem?: string;
}

export interface Listed extends Overview {
  session: Session;
  modified: number | undefined;
  isLive: boolean;
  isHeadless: boolean;
}

/** Lists a window's sessions, live ones first. It reads only as far as it lists, and an unchanged file only once. */
export class Listing {
  private overviews = new WeakMap<
    Indexed,
    { size: number; modified: number; setup: Setup; overview: Overview; read?: ReturnType<typeof titledStatusReader> }
  >();

  constructor(
    private readonly monitor: Monitor,
    private readonly setup: () => Setup,
  ) {}

  async first(count: number): Promise<{ sessions: Listed[]; hasMore: boolean }> {
    const live = this.monitor.followers.filter((follower) => follower.live);
    const sessions = await Promise.all(live.map(listFollowed));
    for await (const { file, session, entrypoint, hasConversation } of this.monitor.index.newestFirst()) {
      const follower = this.monitor.followerOf(file.path);
      if (!hasConversation || (follower && live.includes(follower))) continue;
      if (sessions.length >= count) return { sessions, hasMore: true };
      const overview = follower ? await listFollowed(follower) : await this.readOverview(file, session);
      sessions.push({
        session,
        ...overview,
        modified: file.modified,
        isLive: false,
        isHeadless: isHeadless(entrypoint),
      });
    }
    return { sessions, hasMore: false };
  }

  private async readOverview(file: Indexed, { id, path, project }: Session): Promise<Overview> {
    const [known, setup, { size, modified }] = [this.overviews.get(file), this.setup(), file];
    if (known && !mayGrow(file)) known.read = undefined;
    if (known?.size === size && known.modified === modified && known.setup === setup) return known.overview;
    // A session of its own, so that the fold is freed at once unless the file is still growing.
    const read = known?.read ?? titledStatusReader(new Session(id, path, project));
    const overview = await read(setup).then(overviewOf, (error: unknown) => ({ problem: causeOf(error) }));
    this.overviews.set(file, { size, modified, setup, overview, read: mayGrow(file) ? read : undefined });
    return overview;
  }
}

function mayGrow({ modified }: Indexed): boolean {
  return Date.now() - modified < MAY_STILL_GROW_MS;
}

function overviewOf({ title, health: { level, context } }: SessionStatus): Overview {
  return { title, health: { level, context } };
}

async function listFollowed(follower: Follower): Promise<Listed> {
  const isUnread = follower.reading.kind === 'unread' || follower.reading.kind === 'reading';
  const reading = isUnread ? await follower.refresh() : follower.reading;
  return {
    ...(reading.kind === 'read' ? overviewOf(reading.status) : reading.kind === 'failed' && { problem: reading.cause }),
    session: follower.session,
    modified: follower.file?.modified,
    isLive: follower.live !== undefined,
    isHeadless: false,
  };
}
