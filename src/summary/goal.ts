import type { Message, Turn } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { titleOf } from '../quotes/claude';
import { isQuestion, setsRule } from '../quotes/said';
import { isFollowUp } from '../topics/follow-up';
import { subjectOf } from '../topics/subject';
import { changesFile } from '../transcript/tools';
import { AGREES, DECLINES } from '../words/lexicon/settling';
import { ASKS, NEW_TOPIC, POINTS_BACK } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import type { Edits } from './edits';

/** What the goal is made of. It is plain JSON, since it is stored between the hooks' runs. */
export interface Goal {
  /** The last request that can be understood by itself, an approved plan, or the goal in Claude's notes. */
  standing?: Line;
  /** A later request that leans on it. */
  latest?: Line;
  /** The user set it with `/goal`, so only a new task replaces it. */
  isSet?: boolean;
  /** The last requests that could stand alone. One of them may have ended an edit of the goal. */
  requests: Line[];
}

export const NO_GOAL: Goal = { requests: [] };

const LONGEST_GOAL = 500;
const TERMS_TO_STAND_ALONE = 3;
const CALLS_OF_AN_INQUIRY = 5;
const REQUESTS_KEPT = 20;
const ADDS_ON =
  /^(?:also|and|but|or|then|so|actually|no|still|wait|hm+|oh|ah+)\b|\b(?:also|too|as well|instead|tambi[eé]n|tamb[eé]m)\b|^그리고|^あと/i;

export function goalAfter(before: Goal, turns: Turn[]): Goal {
  let goal = before;
  for (const turn of turns) {
    for (const step of turn.steps) {
      if (step.kind === 'message') goal = withMessage(goal, step, turn);
      const title = step.kind === 'plan' ? titleOf(step) : undefined;
      if (title !== undefined && !goal.isSet) goal = withStanding(goal, lineOf(title, step, 'chosen'));
    }
  }
  return goal;
}

/** The goal once notes or a hand-off have stated it. */
export function withStatedGoal(goal: Goal, stated: Line | undefined): Goal {
  return stated && !goal.isSet ? { standing: stated, requests: goal.requests } : goal;
}

/** The goal's line: the user's edit if that still holds, else what the conversation shows. */
export function goalLine(goal: Goal, edits: Edits[], title: string | undefined): Line | undefined {
  const edit = edits.findLast(({ added, removed }) => [...added, ...removed].some(({ section }) => section === 'goal'));
  const [own, old] = [edit?.added, edit?.removed].map((list) => list?.find(({ section }) => section === 'goal')?.text);
  if (edit && !goal.requests.some((request) => endsEdit(request, goal, `${own ?? ''} ${old ?? ''}`, edit.editedAt)))
    return own === undefined ? undefined : { section: 'goal', text: own, source: 'pin', line: null };

  const named =
    title === undefined ? undefined : ({ section: 'goal', text: title, source: 'noted', line: null } as const);
  const { standing = named, latest } = goal;
  if (!standing || !latest) return standing ?? latest;
  const separator = /[.!?。！？]$/.test(standing.text) ? ' ' : '. ';
  return { ...standing, text: standing.text + separator + t('Latest request: {0}', quotation(latest.text)) };
}

function endsEdit(request: Line, { standing }: Goal, wordings: string, editedAt = Infinity): boolean {
  const isLater =
    Date.parse(request.time ?? '') > editedAt || (request.text === standing?.text && !wordings.includes(request.text));
  return isLater && isNewTask(request.text, wordings);
}

function isNewTask(request: string, goal: string): boolean {
  const known = new Set(subjectOf(goal));
  return says(NEW_TOPIC, request) || !subjectOf(request).some((term) => known.has(term));
}

function withMessage(goal: Goal, message: Message, turn: Turn): Goal {
  const { how, words } = message;
  if (how === 'goal') {
    if (/^(?:clear|stop|off|reset|none|cancel)?$/i.test(words)) return words === '' ? goal : { ...goal, isSet: false };
    return { ...withStanding(goal, lineOf(words.replaceAll('\n', ' '), message)), isSet: true };
  }
  const request = how === 'note' ? undefined : requestIn(message, turn, goal.standing === undefined && !goal.latest);
  if (request === undefined) return goal;
  const line = lineOf(request, message);
  const mayReplace = !goal.isSet || says(NEW_TOPIC, request);
  return mayReplace && standsAlone(request, goal) ? withStanding(goal, line) : { ...goal, latest: line };
}

function withStanding({ requests }: Goal, standing: Line): Goal {
  return { standing, requests: [...requests, standing].slice(-REQUESTS_KEPT) };
}

/** The whole sentences in which a message asks for work, if it does. A session's first words always do. */
function requestIn({ words, how }: Message, { steps }: Turn, isFirst: boolean): string | undefined {
  if (isFollowUp({ kind: 'prompt', source: 'typed', text: words, pasted: [] })) return undefined;
  const sentences = sentencesOf(words).filter(
    (sentence, _, all) => !setsRule(sentence) || (isFirst && all.every(setsRule) && says(ASKS, sentence)),
  );
  const calls = how === 'prompt' ? steps.filter((step) => step.kind === 'toolResult') : [];
  const ledToWork = calls.length >= CALLS_OF_AN_INQUIRY || calls.some(({ call }) => changesFile(call.action));
  const asking = sentences.filter(asksForWork);
  if (!isFirst && !ledToWork && how !== 'command' && asking.length === 0) return undefined;
  return [sentences, [...new Set([...sentences.slice(0, 1), ...asking])], asking.slice(0, 1), sentences.slice(0, 1)]
    .map((chosen) => chosen.join(' ').replace(/[:：]$/, ''))
    .find((text) => text !== '' && text.length <= LONGEST_GOAL);
}

/** "How do I…?" asks for an answer, and "Can you…?" for work. */
function asksForWork(sentence: string): boolean {
  return (
    says(ASKS, sentence) &&
    (!isQuestion(sentence) || /\b(?:can|could|would) (?:you|we)\b|puedes|podr[ií]as|pode/i.test(sentence))
  );
}

function standsAlone(request: string, { standing }: Goal): boolean {
  const terms = subjectOf(request).length;
  if (says(NEW_TOPIC, request)) return true;
  const [opening = ''] = sentencesOf(request);
  const start = opening.split(' ', 8).join(' ');
  if (!standing) return terms > 0 && !(terms < TERMS_TO_STAND_ALONE && says(POINTS_BACK, start));
  const leans = says(POINTS_BACK, start) || ADDS_ON.test(start) || says(AGREES, start) || says(DECLINES, start);
  return !leans && terms >= TERMS_TO_STAND_ALONE && sentencesOf(request).some(asksForWork);
}

function lineOf(text: string, { at }: Pick<Message, 'at'>, source: Line['source'] = 'said'): Line {
  return { section: 'goal', text, source, line: at.line, time: at.timestamp };
}
