import { EventEmitter } from 'node:events';
import { statTranscript } from '../claude/projects';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { coalesce } from './coalesce';
import { Follower } from './follower';
import type { Milestone } from './milestones';
import { Scanner, type Surroundings } from './scanner';
import type { TranscriptIndex } from './transcript-index';
import type { Wanted } from './wanted';

const SCAN_EVERY_MS = 4000;
/** With no session, a watcher reports the first, so scans can be rare. */
const TICKS_PER_SCAN_WHEN_EMPTY = 15;
const REST_BETWEEN_SCANS_MS = 100;

interface Events {
  /** A follower has a new reading. */
  read: [Follower];
  milestone: [Follower, Milestone];
  /** A scan has ended: sessions may have come, gone, or begun or ceased to be live. */
  scanned: [];
  failed: [unknown];
}

/** Keeps a session followed until it is released. */
export interface Hold {
  follower: Follower;
  release: () => void;
}

/** Follows the sessions of a window that matter now: the live, the growing, the latest, and those that are held. */
export class Monitor extends EventEmitter<Events> {
  private readonly byPath = new Map<string, Follower>();
  private readonly holds = new Set<Hold>();
  private readonly scanner: Scanner;
  private readonly timer = setInterval(() => this.tick(), SCAN_EVERY_MS).unref();
  private ticks = 0;
  private isThorough = true;
  private hasScanned = false;

  /** Never fails. */
  readonly scan = coalesce(async () => {
    await this.scanNow().catch((error: unknown) => this.emit('failed', error));
  }, REST_BETWEEN_SCANS_MS);

  constructor(
    private readonly setup: () => Setup,
    surroundings: Omit<Surroundings, 'configFolder' | 'state'>,
  ) {
    super();
    this.setMaxListeners(0);
    this.scanner = new Scanner(
      { ...surroundings, configFolder: () => setup().configFolder, state: () => setup().state },
      {
        transcript: (path) => void this.byPath.get(path)?.readAppended(),
        settings: () => this.refreshAll(),
        sessions: () => void this.scan(),
      },
    );
  }

  get index(): TranscriptIndex {
    return this.scanner.index;
  }

  get followers(): Follower[] {
    return [...this.byPath.values()];
  }

  followerOf(path: string): Follower | undefined {
    return this.byPath.get(path);
  }

  /** For when the folders have changed, or events may have been missed for long. */
  scanThoroughly(): Promise<void> {
    this.isThorough = true;
    return this.scan();
  }

  refreshAll(): void {
    for (const follower of this.followers) void follower.refresh();
  }

  async hold(session: Session): Promise<Hold> {
    return this.keep(await this.follow({ session, entrypoint: undefined, attendedAt: 0 }));
  }

  keep(follower: Follower): Hold {
    const hold = { follower, release: (): void => void this.holds.delete(hold) };
    this.holds.add(hold);
    return hold;
  }

  dispose(): void {
    clearInterval(this.timer);
    this.scanner.dispose();
    this.removeAllListeners();
  }

  private tick(): void {
    const isEmpty = this.byPath.size === 0 && this.scanner.isListening;
    if (!isEmpty || ++this.ticks % TICKS_PER_SCAN_WHEN_EMPTY === 0) void this.scan();
  }

  private async scanNow(): Promise<void> {
    const { isThorough } = this;
    this.isThorough = false;
    const before = this.followers;
    const wanted = new Map((await this.scanner.scan(before, isThorough)).map((one) => [one.session.path, one]));
    const wereLive = new Set(before.filter(({ live }) => live));
    for (const one of wanted.values()) await this.follow(one);

    for (const [path, follower] of this.byPath) {
      const wasLive = wereLive.has(follower);
      this.place(follower, wanted.get(path)?.processes);
      follower.isCurrent = wanted.has(path);
      // Starting, resuming and clearing a session are the user's doing.
      if (follower.live && !wasLive && this.hasScanned) follower.attendedAt = Date.now();
      if (!wanted.has(path) && ![...this.holds].some((hold) => hold.follower === follower)) this.drop(follower);
      else if (wasLive !== (follower.live !== undefined)) void follower.refresh();
      else await follower.refreshIfChanged();
    }
    this.hasScanned = true;
    this.emit('scanned');
    // The folders of a new follower are not watched yet.
    if (this.followers.some((follower) => !before.includes(follower))) void this.scan();
  }

  private async follow({ session, entrypoint, attendedAt, processes }: Wanted): Promise<Follower> {
    const known = this.byPath.get(session.path);
    if (known) return known;
    const knownBytes = this.index.get(session.path)?.knownBytes ?? (await statTranscript(session.path))?.size ?? 0;
    // A scan and a command may both have waited for the size.
    const meanwhile = this.byPath.get(session.path);
    if (meanwhile) return meanwhile;
    const onChange = (changed: Follower, reached: Milestone[]): void => {
      this.emit('read', changed);
      for (const one of changed.isNotifiedByAnotherWindow ? [] : reached) this.emit('milestone', changed, one);
    };
    const follower = new Follower({ session, entrypoint, knownBytes, setup: this.setup, onChange });
    follower.attendedAt = attendedAt;
    this.place(follower, processes);
    this.byPath.set(session.path, follower);
    void follower.refresh();
    return follower;
  }

  /** Notes what runs a session, and which window it belongs to. */
  private place(follower: Follower, processes: Wanted['processes'] = []): void {
    const pids = processes.map(({ pid }) => pid);
    Object.assign(follower, { processes }, this.scanner.windows.belongingOf(follower.session.project, pids));
  }

  private drop({ session }: Follower): void {
    const file = this.index.get(session.path);
    if (file) file.knownBytes = file.size;
    this.byPath.delete(session.path);
    session.forget();
  }
}
