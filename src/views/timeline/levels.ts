import { assessContext, type Health } from '../../health/assess';
import { severity, worst, type Level } from '../../health/level';
import { causesOf } from '../../health/wording';
import type { SessionStatus } from '../../session/status';
import type { SegmentRecord } from '../../timeline/fold';

export interface LevelChange {
  /** An index in the segment's points. */
  index: number;
  level: Level;
  /** Why it got worse. Empty if it got better. */
  causes: string;
}

/** Only the present window is known. It says nothing of a segment on another model, or of one that outgrew it. */
export function windowOf({ requests }: SegmentRecord, { window, segment }: SessionStatus): number | null {
  const isSameModel = segment.model === undefined || requests.last?.model === segment.model;
  return window && isSameModel && requests.peakTokens <= window.tokens ? window.tokens : null;
}

/** The moments at which a segment's level changed. It begins green. */
export function levelChanges(segment: SegmentRecord, status: SessionStatus): LevelChange[] {
  const window = windowOf(segment, status);
  const changes: LevelChange[] = [];
  let counted: Omit<Health, 'context'> = { level: 'green', counts: [], signals: [] };
  for (const [index, { tokens }] of segment.requests.points.entries()) {
    counted = segment.changes.get(index) ?? counted;
    const context = assessContext(tokens, window, status.health.context.limits);
    const level = worst([counted.level, context.level]);
    const before = changes.at(-1)?.level ?? 'green';
    if (level === before) continue;
    const causes = severity(level) > severity(before) ? causesOf({ ...counted, level, context }) : '';
    changes.push({ index, level, causes });
  }
  return changes;
}
