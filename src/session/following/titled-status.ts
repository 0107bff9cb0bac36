import { excerpt } from '../../text/excerpt';
import { redact } from '../../text/redact';
import { readAround } from '../../transcript/around';
import type { Session } from '../session';
import type { Setup } from '../setup';
import type { SessionStatus, StatusOptions } from '../status';

const TITLE_CHARS = 80;

/** Reads one session's status with its title, which goes into messages and the log, and so is redacted. */
export function titledStatusReader(
  session: Session,
): (setup: Setup, options?: StatusOptions) => Promise<SessionStatus> {
  let last: { raw?: string; redacted?: string } = {};
  let opening: Promise<string | undefined> | undefined;
  return async (setup, options) => {
    // A window with no session never loads the metrics.
    const { readStatus } = await import('../status');
    const status = await readStatus(session, setup, { ...options, title: true });
    // A session with no title keeps the name of its first prompt, also after a compaction.
    const isNameless = status.segment.opening !== undefined && status.title === status.segment.firstPrompt;
    const raw = (isNameless ? await (opening ??= firstPromptIn(session.path)) : undefined) ?? status.title;
    if (raw !== last.raw) last = { raw, redacted: raw && (await redact(raw)) };
    return { ...status, title: last.redacted };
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
