import type { Message, Step } from '../../dialogue/turns';
import { detached } from '../../text/excerpt';
import { ANNOUNCES, NEXT_SENTENCE, ONLY_GOES_AHEAD, RESUMES, THANKS } from '../../words/lexicon/progress';
import { says } from '../../words/phrases';
import { sentencesOf } from '../../words/sentences';
import { keep, type Moment } from '../moment';
import { quoted } from '../quoting';

/** A message of the user's, or their approval of a plan. */
export interface Said {
  at: Moment;
  how: Message['how'] | 'refusal' | 'plan';
  /** A quotation; of a plan, the start of its Markdown. */
  text: string;
  hasPaste: boolean;
  /** It only thanks, or only says to go on. */
  only: 'thanks' | 'goAhead' | undefined;
}

export interface Reply {
  at: Moment;
  markdown: string;
}

/** The end of the conversation: enough to tell where the work stopped. */
export interface Conversation {
  /** The latest messages that say something of their own. */
  messages: Said[];
  /** What Claude has not finished answering, oldest first. */
  requests: Said[];
  waiting: Said[];
  /** The replies that ended the latest turns. Their Markdown is read only when it is shown. */
  closings: Reply[];
  /** Claude's latest words in a turn that goes on. */
  latest: Reply | undefined;
  /** `replied`: the last thing recorded is a reply, which may or may not end the turn. */
  state: 'idle' | 'asked' | 'working' | 'replied' | 'interrupted';
  /** The order of Claude's latest call that did more than read. */
  workedAt: number;
}

const MOST_MESSAGES = 4;
const MOST_REQUESTS = 4;
const MOST_CLOSINGS = 4;
const MESSAGE_CHARS = 1000;
const REPLY_CHARS = 12_000;

export function noConversation(): Conversation {
  return { messages: [], requests: [], waiting: [], closings: [], latest: undefined, state: 'idle', workedAt: 0 };
}

export function followConversation(talk: Conversation, step: Step, at: Moment): void {
  switch (step.kind) {
    case 'message':
      if (step.how !== 'goal' || !/^(?:clear|stop|off|cancel)?$/i.test(step.words))
        hear(talk, saidOf(at, step.how, step.words, step.hasPaste));
      break;
    case 'plan':
      talk.requests = [{ at, how: 'plan', text: endsAtLine(step.markdown, 600), hasPaste: false, only: undefined }];
      Object.assign(talk, { state: 'asked', latest: undefined });
      break;
    case 'reply':
      if (step.text.trim() === '') break;
      talk.latest = { at, markdown: endOf(step.text) };
      talk.state = step.isMidTurn ? 'working' : 'replied';
      break;
    case 'toolResult':
      if (step.subagent) break;
      talk.state = 'working';
      if (step.call.action.kind !== 'read') talk.workedAt = at.order;
      if (step.reason !== undefined) hear(talk, saidOf(at, 'refusal', step.reason, false));
      break;
    case 'interruption':
      if (talk.state !== 'idle') talk.state = 'interrupted';
      break;
    case 'turnEnd':
    case 'userCommand':
      if (talk.state === 'replied') close(talk);
      break;
    default:
  }
}

/** The conversation with its last turn ended, if the last reply reads like an ending. Older versions record none. */
export function settled(talk: Conversation): Conversation {
  if (talk.state !== 'replied' || !talk.latest) return talk;
  const last = sentencesOf(talk.latest.markdown.slice(-600)).at(-1) ?? '';
  const isShort = talk.latest.markdown.length <= 600;
  if (/[:：]$/.test(last) || (isShort && says(ANNOUNCES, last) && !says(NEXT_SENTENCE, last))) return talk;
  const ended = { ...talk, closings: [...talk.closings] };
  close(ended);
  return ended;
}

function hear(talk: Conversation, said: Said): void {
  if (said.how === 'waiting') {
    if (said.only !== 'thanks') keep(talk.waiting, said, MOST_REQUESTS);
    return;
  }
  const opensTurn = said.how === 'prompt' || said.how === 'command' || said.how === 'goal';
  if (opensTurn && talk.state === 'replied') close(talk);
  if (opensTurn) {
    // "Go on" takes up the request that was left unfinished. Other words take its place.
    const isTakenUp = said.only !== undefined || says(RESUMES, said.text.slice(1, 60));
    if (!isTakenUp) talk.requests = [];
    Object.assign(talk, { state: 'asked', latest: undefined });
  } else if (said.how === 'queued') {
    if (talk.state === 'replied') talk.state = 'working';
    if (talk.state === 'idle') talk.state = 'asked';
  }
  if (!said.only) keep(talk.messages, said, MOST_MESSAGES);
  if (said.only && talk.requests.length > 0) return;
  // The request that opened the turn stays, however much is said while it runs.
  if (talk.requests.push(said) > MOST_REQUESTS) talk.requests.splice(1, 1);
}

function close(talk: Conversation): void {
  if (talk.latest) keep(talk.closings, talk.latest, MOST_CLOSINGS);
  Object.assign(talk, { requests: [], latest: undefined, state: 'idle' });
}

function saidOf(at: Moment, how: Said['how'], words: string, hasPaste: boolean): Said {
  return { at, how, text: quoted(words, MESSAGE_CHARS), hasPaste, only: hasPaste ? undefined : bareKindOf(words) };
}

function bareKindOf(words: string): Said['only'] {
  if (words.length > 80 || words === '' || /[?？]/.test(words)) return undefined;
  const parts = words.split(/[^\p{L}\p{N}' ’]+/u).filter((part) => part.trim() !== '');
  if (parts.length === 0) return /^[\s👍🙏🎉👌✅]+/u.test(words) ? 'thanks' : undefined;
  if (parts.every((part) => says(THANKS, part))) return 'thanks';
  return parts.every((part) => says(THANKS, part) || says(ONLY_GOES_AHEAD, part)) ? 'goAhead' : undefined;
}

function endsAtLine(markdown: string, maxChars: number): string {
  return detached(markdown.length <= maxChars ? markdown : markdown.slice(0, markdown.lastIndexOf('\n', maxChars) + 1));
}

/** The last paragraphs of a long reply. Next steps and questions stand at its end. */
function endOf(markdown: string): string {
  if (markdown.length <= REPLY_CHARS) return markdown;
  const start = markdown.indexOf('\n\n', markdown.length - REPLY_CHARS);
  if (start === -1) return '';
  const isInCode = markdown.slice(0, start).split('\n```').length % 2 === 0;
  return detached((isInCode ? '```' : '') + markdown.slice(start));
}
