import { isCarrier } from '../document/own-text';
import type { SegmentCounts } from '../health/segment';
import { redact } from '../secrets/redact';
import type { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { readStatus, type SessionStatus, type StatusOptions } from '../session/status';
import { excerpt } from '../text/excerpt';
import { rememberLast } from '../text/remember-last';
import { readAround } from '../transcript/around';

const TITLE_CHARS = 80;

/** Reads one session's status with its title, which goes into messages and the log, and so is redacted. */
export function titledStatusReader(
  session: Session,
): (setup: Setup, options?: StatusOptions) => Promise<SessionStatus> {
  const redacted = rememberLast(redact);
  let opening: { text?: string; soughtAt?: number; counts?: SegmentCounts } = {};
  return async (setup, options) => {
    const status = await readStatus(session, setup, { ...options, title: true });
    // A file that was replaced is counted anew, and may begin with another prompt.
    const { counts } = status.segment;
    if (opening.counts !== counts) opening = {};
    // A session with no title is named by its first prompt, which is sought again only after a new one.
    const soughtAt = status.segment.lastPrompt?.offset ?? -1;
    if (status.title === undefined && opening.text === undefined && opening.soughtAt !== soughtAt)
      opening = { text: await firstPromptIn(session.path), soughtAt, counts };
    const raw = status.title ?? opening.text;
    return { ...status, title: raw && (await redacted(raw)) };
  };
}

async function firstPromptIn(path: string): Promise<string | undefined> {
  const passage = await readAround(
    path,
    { offset: 0 },
    0,
    (event) => event.kind === 'prompt' && event.text !== '' && !isCarrier(event),
  ).catch(() => undefined);
  const [prompt] = passage?.from ?? [];
  return prompt?.kind === 'prompt' ? excerpt(prompt.text, TITLE_CHARS) : undefined;
}
