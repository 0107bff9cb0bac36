import { isPanel } from '../claude/panel';
import { statTranscript } from '../claude/projects';
import type { LiveSession } from '../claude/registry';
import { causeOf } from '../l10n/problem';
import { isNew, lastMessageTime } from '../session/last-activity';
import { titledStatusReader } from '../session/name';
import { isCacheExpired } from '../session/pause';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import type { SessionStatus } from '../session/status';
import { isUnwritten } from '../transcript/tail';
import { coalesce } from './coalesce';
import { MilestoneTracker, type Milestone } from './milestones';

const SILENT_AFTER_MS = 60 * 60 * 1000;
/** A read that is over sooner shows no progress. */
const PROGRESS_AFTER_MS = 200;

export type ReadState =
  | { kind: 'unread' }
  | { kind: 'reading'; percent: number }
  /** There has been no prompt yet. Until then there is no transcript, or one that holds only `/clear`. */
  | { kind: 'new' }
  | { kind: 'read'; status: SessionStatus; isCacheExpired: boolean }
  | { kind: 'failed'; cause: string };

export interface FollowerOptions {
  session: Session;
  entrypoint: string | undefined;
  knownBytes: number;
  setup: () => Setup;
  onChange: (follower: Follower, reached: Milestone[]) => void;
}

/** Keeps one session's status up to date. */
export class Follower {
  readonly session: Session;
  readonly entrypoint: string | undefined;
  reading: ReadState = { kind: 'unread' };
  /** The processes that run it, the one last prompted first. `claude -c` can open a session in a second terminal. */
  processes: LiveSession[] = [];
  /** The one of them whose terminal was last the active one. */
  focusedPid: number | undefined;
  belongsElsewhere = false;
  isNotifiedByAnotherWindow = false;
  /** It is live, growing or the latest, and not followed only because someone holds it. */
  isCurrent = false;
  /** When the user last turned to this session: started it, prompted it or focused it. */
  attendedAt = 0;
  file: { size: number; modified: number } | undefined;
  /** Reads what was appended. It never fails: a failure becomes the reading. */
  readonly readAppended = coalesce(() => this.readNow());
  private mayHaveNewSettings = true;
  /** When a message last came while we watched. The clock that dated it may be another machine's. */
  private heardAt = 0;
  private readonly milestones: MilestoneTracker;
  private readonly readStatus: ReturnType<typeof titledStatusReader>;

  constructor(private readonly options: FollowerOptions) {
    this.session = options.session;
    this.entrypoint = options.entrypoint;
    this.readStatus = titledStatusReader(options.session);
    this.milestones = new MilestoneTracker(options.knownBytes);
  }

  get status(): SessionStatus | undefined {
    return this.reading.kind === 'read' ? this.reading.status : undefined;
  }

  get live(): LiveSession | undefined {
    return this.processes.find(({ pid }) => pid === this.focusedPid) ?? this.processes[0];
  }

  /** Whether it runs in the chat panel, or last did. */
  get isInPanel(): boolean {
    return isPanel(this.live?.entrypoint ?? this.status?.segment.place?.entrypoint);
  }

  /** When a session that is not live had its last message, once that is an hour ago. */
  silentSince(now: number): number | undefined {
    if (this.live || !this.file) return undefined;
    const time = (this.status && lastMessageTime(this.status)) ?? this.file.modified;
    return now - Math.max(time, this.heardAt) >= SILENT_AFTER_MS ? time : undefined;
  }

  /** Reads the settings again too. */
  refresh(): Promise<ReadState> {
    this.mayHaveNewSettings = true;
    return this.readAppended();
  }

  /** For the changes that no watcher reported. An unchanged file is not opened. */
  async refreshIfChanged(): Promise<void> {
    const now = await statTranscript(this.session.path);
    if (now?.size !== this.file?.size || now?.modified !== this.file?.modified) void this.refresh();
    else if (this.reading.kind === 'read' && !this.reading.isCacheExpired) {
      const { status } = this.reading;
      if (isCacheExpired(status, Date.now())) this.become({ kind: 'read', status, isCacheExpired: true });
    }
  }

  private async readNow(): Promise<ReadState> {
    const file = await statTranscript(this.session.path);
    if (file) this.milestones.noteSize(file.size, this.file?.size ?? 0);
    this.file = file;
    // Not every settings file is watched, so all are read again between turns.
    const since = this.mayHaveNewSettings || this.status?.segment.turnEnd ? undefined : this.status;
    this.mayHaveNewSettings = false;
    const began = Date.now();
    const onProgress = (fraction: number): void => {
      if (!this.status && Date.now() - began > PROGRESS_AFTER_MS)
        this.become({ kind: 'reading', percent: Math.floor(fraction * 100) });
    };
    const reading = await this.readStatus(this.options.setup(), { onProgress, since }).then(
      (status): ReadState =>
        isNew(status) ? { kind: 'new' } : { kind: 'read', status, isCacheExpired: isCacheExpired(status, Date.now()) },
      (error: unknown): ReadState =>
        this.live && isUnwritten(error) ? { kind: 'new' } : { kind: 'failed', cause: causeOf(error) },
    );
    this.become(reading);
    return reading;
  }

  private become(reading: ReadState): void {
    this.reading = reading;
    const reached = reading.kind === 'read' ? this.milestones.newIn(reading.status.segment) : [];
    if (reached.length > 0) this.heardAt = Date.now();
    if (reached.includes('prompt')) this.attendedAt = Date.now();
    this.options.onChange(this, reached);
  }
}
