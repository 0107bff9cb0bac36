import type { SegmentCounts } from '../health/segment';
import { redact } from '../secrets/redact';
import { openingNameOf, type OpeningName } from '../session/name';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { readStatus, type SessionStatus, type StatusOptions } from '../session/status';
import { rememberLast } from '../text/remember-last';

/** Reads one session's status with its title, which goes into messages and the log, and so is redacted. */
export function titledStatusReader(
  session: Session,
): (setup: Setup, options?: StatusOptions) => Promise<SessionStatus> {
  const redacted = rememberLast(redact);
  let opening: (OpeningName & { soughtAt: string; counts: SegmentCounts }) | undefined;
  return async (setup, options) => {
    const status = await readStatus(session, setup, { ...options, title: true });
    if (status.title !== undefined) return { ...status, title: await redacted(status.title) };
    // A file that was replaced is counted anew, and may begin with another goal.
    const { counts, lastPrompt, turnEnd } = status.segment;
    const soughtAt = `${lastPrompt?.offset ?? ''} ${turnEnd?.offset ?? ''}`;
    if (opening?.counts !== counts || (!opening.isFinal && opening.soughtAt !== soughtAt))
      opening = { ...(await openingNameOf(session.path)), soughtAt, counts };
    return { ...status, title: opening.text };
  };
}
