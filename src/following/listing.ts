import { isHeadless } from '../claude/registry';
import { causeOf } from '../l10n/problem';
import { titledStatusReader } from '../session/name';
import { newestFirst, overviewOf, type Listed, type Overview } from '../session/overview';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import type { Follower } from './follower';
import type { Monitor } from './monitor';
import type { Indexed } from './transcript-index';

const MAY_STILL_GROW_MS = 60_000;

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
    const running = await Promise.all(live.map(listFollowed));
    const ended: Listed[] = [];
    let hasMore = false;
    for await (const { file, session, entrypoint, hasConversation } of this.monitor.index.newestFirst()) {
      const follower = this.monitor.followerOf(file.path);
      if (!hasConversation || (follower && live.includes(follower))) continue;
      hasMore = running.length + ended.length >= count;
      if (hasMore) break;
      const overview = follower ? await listFollowed(follower) : await this.readOverview(file, session);
      ended.push({ session, ...overview, isLive: false, isHeadless: isHeadless(entrypoint) });
    }
    return { sessions: [...running, ...ended.sort(newestFirst)], hasMore };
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

async function listFollowed(follower: Follower): Promise<Listed> {
  const isUnread = follower.reading.kind === 'unread' || follower.reading.kind === 'reading';
  const reading = isUnread ? await follower.refresh() : follower.reading;
  return {
    ...(reading.kind === 'read' ? overviewOf(reading.status) : reading.kind === 'failed' && { problem: reading.cause }),
    session: follower.session,
    isLive: follower.live !== undefined,
    isHeadless: false,
  };
}
