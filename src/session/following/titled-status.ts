import { excerpt } from '../../text/excerpt';
import { redact } from '../../text/redact';
import { rememberLast } from '../../text/remember-last';
import { readAround } from '../../transcript/around';
import type { Session } from '../session';
import type { Setup } from '../setup';
import type { SessionStatus, StatusOptions } from '../status';

const TITLE_CHARS = 80;

/** Reads one session's status with its title, which goes into messages and the log, and so is redacted. */
export function titledStatusReader(
  session: Session,
): (setup: Setup, options?: StatusOptions) => Promise<SessionStatus> {
  const redacted = rememberLast(redact);
  let opening: { text?: string; soughtAt?: number } = {};
  return async (setup, options) => {
    // A window with no session never loads the metrics.
    const { readStatus } = await import('../status');
    const status = await readStatus(session, setup, { ...options, title: true });
    // A session with no title is named by its first prompt, which is sought again only after a new one.
    const soughtAt = status.segment.lastPrompt?.offset ?? -1;
    if (status.title === undefined && opening.text === undefined && opening.soughtAt !== soughtAt)
      opening = { text: await firstPromptIn(session.path), soughtAt };
    const raw = status.title ?? opening.text;
    return { ...status, title: raw && (await redacted(raw)) };
  };
}

async function firstPromptIn(path: string): Promise<string | undefined> {
  const { isCarrier } = await import('../../conversation/handoff');
  const passage = await readAround(
    path,
    { offset: 0 },
    0,
    (event) => event.kind === 'prompt' && event.text !== '' && !isCarrier(event),
  ).catch(() => undefined);
  const [prompt] = passage?.from ?? [];
  return prompt?.kind === 'prompt' ? excerpt(prompt.text, TITLE_CHARS) : undefined;
}
