import { statTranscript } from '../claude/projects';
import type { LiveSession } from '../claude/registry';
import { causeOf } from '../l10n/problem';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import type { SessionStatus } from '../session/status';
import { isUnwritten } from '../transcript/tail';
import { coalesce } from './coalesce';
import { MilestoneTracker, type Milestone } from './milestones';
import { titledStatusReader } from './titled-status';

const SILENT_AFTER_MS = 60 * 60 * 1000;
/** A read that is over sooner shows no progress. */
const PROGRESS_AFTER_MS = 200;

export type ReadState =
  | { kind: 'unread' }
  | { kind: 'reading'; percent: number }
  /** Claude Code runs, and creates its transcript only at the first prompt. */
  | { kind: 'new' }
  | { kind: 'read'; status: SessionStatus }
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
  live: LiveSession | undefined;
  /** It is live, growing or the latest, and not followed only because someone holds it. */
  isCurrent = false;
  /** When the user last turned to this session: started it, prompted it or focused it. */
  attendedAt = 0;
  file: { size: number; modified: number } | undefined;
  /** Reads what was appended. It never fails: a failure becomes the reading. */
  readonly readAppended = coalesce(() => this.readNow());
  private mayHaveNewSettings = true;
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

  /** When a session that is not live was last written, once that is an hour ago. */
  silentSince(now: number): number | undefined {
    return !this.live && this.file && now - this.file.modified >= SILENT_AFTER_MS ? this.file.modified : undefined;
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
      (status): ReadState => ({ kind: 'read', status }),
      (error: unknown): ReadState =>
        this.live && isUnwritten(error) ? { kind: 'new' } : { kind: 'failed', cause: causeOf(error) },
    );
    this.become(reading);
    return reading;
  }

  private become(reading: ReadState): void {
    this.reading = reading;
    const reached = reading.kind === 'read' ? this.milestones.newIn(reading.status.segment) : [];
    if (reached.includes('prompt')) this.attendedAt = Date.now();
    this.options.onChange(this, reached);
  }
}
