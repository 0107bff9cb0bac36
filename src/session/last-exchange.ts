import { TurnBuilder, type Step } from '../dialogue/turns';
import { redact } from '../secrets/redact';
import { excerpt, oneLine } from '../text/excerpt';
import type { TranscriptEvent } from '../transcript/events';
import { foldStretch } from '../transcript/stretch';

const FIRST_LOOK_BYTES = 1024 * 1024;
const MESSAGE_CHARS = 1500;
const ANSWER_CHARS = 600;
/** A message this short, such as "thanks", may make sense only after the one before it. */
const SHORT_CHARS = 30;

/** How a conversation stood at some place in its transcript. Its words are redacted. */
export interface LastExchange {
  /** The user's last message, after the one before it if it is short. */
  messages: string[];
  /** When the user sent it, in milliseconds. */
  saidAt: number;
  /** The end of what Claude said after it. */
  answer: string | undefined;
  /** When the last thing was said or done. */
  time: Date | undefined;
  /** The transcript has more after that place. */
  wentOn: boolean;
}

/** `reach` is the offset of the last thing said or done. The search goes back to `earliest`, in ever larger steps. */
export async function lastExchangeIn(path: string, reach: number, earliest = 0): Promise<LastExchange> {
  for (let bytes = FIRST_LOOK_BYTES; ; bytes *= 8) {
    const { steps, time, wentOn } = await stepsBetween(path, Math.max(earliest, reach - bytes), reach);
    const said = steps.filter((step) => step.kind === 'message').filter(({ words }) => words !== '');
    const last = said.at(-1);
    const wanted = (last?.words.length ?? 0) > SHORT_CHARS ? 1 : 2;
    if (said.length < wanted && bytes < reach - earliest) continue;

    const reply = steps.filter((step) => step.kind === 'reply').at(-1);
    const messages = await Promise.all(said.slice(-wanted).map(({ words }) => redact(words)));
    return {
      messages: messages.map((words) => excerpt(words, MESSAGE_CHARS)),
      saidAt: Date.parse(last?.at.timestamp ?? ''),
      answer: reply && reply.at.offset > (last?.at.offset ?? 0) ? endOf(await redact(reply.text)) : undefined,
      time: Number.isNaN(time) ? undefined : new Date(time),
      wentOn,
    };
  }
}

async function stepsBetween(
  path: string,
  start: number,
  reach: number,
): Promise<{ steps: Step[]; time: number; wentOn: boolean }> {
  const builder = new TurnBuilder();
  const found = { time: NaN, wentOn: false };
  const see = (event: TranscriptEvent): void => {
    const isConversation = ['prompt', 'reply', 'toolCall', 'toolResult'].includes(event.kind);
    if (event.at.offset > reach) found.wentOn ||= isConversation;
    else builder.see(event);
    if (isConversation && !found.wentOn) found.time = Date.parse(event.at.timestamp ?? '');
  };
  await foldStretch(path, start, { see }, () => found.wentOn);
  return { steps: builder.open.flatMap(({ steps }) => steps), ...found };
}

/** From the start of a sentence where there is one, else of a word. */
function endOf(reply: string): string {
  const text = oneLine(reply);
  if (text.length <= ANSWER_CHARS) return text;
  const end = text.slice(-ANSWER_CHARS);
  const cut = /[^\d][.!?:。] (?=.{100})/.exec(end) ?? / |[^\udc00-\udfff](?=[^ ]*$)/u.exec(end);
  return `…${end.slice(cut ? cut.index + cut[0].length : 0)}`;
}
