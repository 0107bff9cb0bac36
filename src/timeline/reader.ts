import { thresholdsOf } from '../health/thresholds';
import { titledStatusReader } from '../session/name';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import type { SessionStatus } from '../session/status';
import type { OnProgress } from '../transcript/pass';
import { Tail } from '../transcript/tail';
import { Timeline, type SegmentRecord } from './fold';

export interface History {
  status: SessionStatus;
  title: string | undefined;
  segments: SegmentRecord[];
  prompts: number;
  compactions: number;
}

/** Keeps a session's timeline up to date. The fold is held here, not by the session, so it goes with its panel. */
export class TimelineReader {
  private folded: { judgedBy: string; tail: Tail<Timeline> } | undefined;
  private readonly readStatus: ReturnType<typeof titledStatusReader>;

  constructor(private readonly session: Session) {
    this.readStatus = titledStatusReader(session);
  }

  async read(setup: Setup, onProgress?: OnProgress): Promise<History> {
    const { largeReadLines, longOutputLines } = setup.preferences;
    const rules = [{ largeReadLines, longOutputLines }, thresholdsOf(setup.preferences)] as const;
    const judgedBy = JSON.stringify(rules);
    if (this.folded?.judgedBy !== judgedBy)
      this.folded = { judgedBy, tail: new Tail(this.session.path, () => new Timeline(...rules)) };
    const timeline = await this.folded.tail.read(onProgress);
    const status = await this.readStatus(setup);
    const { prompts, compactions } = timeline;
    return {
      status,
      title: status.title,
      segments: timeline.segments(),
      prompts,
      compactions,
    };
  }
}
