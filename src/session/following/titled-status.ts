import { redact } from '../../text/redact';
import type { Session } from '../session';
import type { Setup } from '../setup';
import type { SessionStatus, StatusOptions } from '../status';

/** Reads one session's status with its title, which goes into messages and the log, and so is redacted. */
export function titledStatusReader(
  session: Session,
): (setup: Setup, options?: StatusOptions) => Promise<SessionStatus> {
  let last: { raw?: string; redacted?: string } = {};
  return async (setup, options) => {
    // A window with no session never loads the metrics.
    const { readStatus } = await import('../status');
    const status = await readStatus(session, setup, { ...options, title: true });
    if (status.title !== last.raw) last = { raw: status.title, redacted: status.title && (await redact(status.title)) };
    return { ...status, title: last.redacted };
  };
}
