import { TurnBuilder, type Turn } from '../dialogue/turns';
import { parseSummary } from '../document/parse';
import { goalOf } from '../document/summary';
import type { SegmentCounts } from '../health/segment';
import { outlookIn } from '../notes/claude-summary';
import { redact } from '../secrets/redact';
import { goalAfter, NO_GOAL } from '../summary/goal';
import { excerpt, oneLine } from '../text/excerpt';
import { baseName } from '../text/paths';
import { rememberLast } from '../text/remember-last';
import { subjectOf } from '../topics/subject';
import type { TranscriptEvent } from '../transcript/events';
import { foldStretch } from '../transcript/stretch';
import { termsOf } from '../words/terms';
import { sessionInFile, type Session } from './session';
import type { Setup } from './setup';
import { readStatus, type SessionStatus, type StatusOptions } from './status';

const TITLE_CHARS = 80;
/** A goal is sought this far into a transcript, so that naming a session costs the same at any size. */
const MOST_BYTES = 2 * 1024 * 1024;
/** After a longer lead-in, such as "Hey Claude, can you please", a row has no room left for the subject. */
const LEAD_IN_CHARS = 8;
const PATH_OR_LINK = /^(?:@|https?:|[A-Za-z]:\\|[~.]{0,2}\/.+\/)|[\\/][^\\/]+\.\w/;

interface OpeningName {
  text: string | undefined;
  /** Nothing that is added to the transcript will change it. */
  isFinal: boolean;
}

/** What a session is called, redacted: the user's or Claude Code's title, else the goal that it began with. */
export async function titleOf({
  session,
  title,
}: Pick<SessionStatus, 'session'> & { title?: string }): Promise<string | undefined> {
  return title === undefined ? (await openingNameOf(session.path)).text : redact(title);
}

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

/** The title of the session in a file, if it has one and can be read. */
export async function titleIn(path: string, setup: Setup): Promise<string | undefined> {
  const read = titledStatusReader(await sessionInFile(path));
  return (await read(setup).catch(() => undefined))?.title;
}

/** Unlike the present goal, the first one keeps a session's name the same all day. It never fails. */
async function openingNameOf(path: string): Promise<OpeningName> {
  const builder = new TurnBuilder();
  let inherited: string | undefined;
  let name: OpeningName = { text: undefined, isFinal: false };
  const see = (event: TranscriptEvent): void => {
    builder.see(event);
    // A fork opens with Claude's summary.
    if (event.kind === 'claudeSummary') inherited ??= outlookIn(event.text).goal;
  };
  const isEnough = (offset: number): boolean => {
    const goal = firstGoalIn(builder.open);
    const text = goal ?? inherited ?? firstWordsIn(builder.open);
    name = { text, isFinal: goal !== undefined || offset >= MOST_BYTES };
    return name.isFinal;
  };
  await foldStretch(path, 0, { see }, isEnough).catch(() => undefined);
  return { ...name, text: name.text && asName(await redact(name.text.slice(0, 20 * TITLE_CHARS))) };
}

function firstGoalIn(turns: Turn[]): string | undefined {
  let goal = NO_GOAL;
  for (const turn of turns) {
    goal = goalAfter(goal, [turn]);
    const handedOver = turn.steps.map((step) => step.kind === 'carried' && goalOf(parseSummary(step.markdown)));
    const found = [...handedOver, goal.requests[0]?.text, goal.latest?.text].find(
      (text) => text && subjectOf(text.replace(/^\/[\w:-]+/, '')).length > 0,
    );
    if (found) return found;
  }
  return undefined;
}

function firstWordsIn(turns: Turn[]): string | undefined {
  const messages = turns.flatMap(({ steps }) => steps.filter((step) => step.kind === 'message'));
  return messages.find(({ words }) => words !== '')?.words;
}

/** Brings a sentence's subject to the front: paths are cut to their last part, and a long lead-in goes. */
function asName(sentence: string): string {
  const words = oneLine(sentence)
    .replace(/^\/[\w:-]+ /, '')
    .split(' ')
    .map((word) => (PATH_OR_LINK.test(word) ? baseName(word.replace(/^@|[\\/]$/g, '')) : word));
  const greeting = words.slice(0, 2).findIndex((word) => /[,!]$/.test(word)) + 1;
  const from = subjectOf(words.slice(0, greeting).join(' ')).length === 0 ? greeting : 0;
  const first = words.findIndex((word, at) => at >= from && termsOf(word).size > 0);
  const hasLeadIn = first > 0 && words.slice(0, first).join(' ').length > LEAD_IN_CHARS;
  return excerpt(hasLeadIn ? `…${words.slice(first).join(' ')}` : words.join(' '), TITLE_CHARS);
}
