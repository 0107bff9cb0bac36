import type { Message, Turn } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { titleOf } from '../quotes/claude';
import { isQuestion, setsRule } from '../quotes/said';
import { isFollowUp } from '../topics/follow-up';
import { subjectOf } from '../topics/subject';
import { announcedIn, leansBack, standsAlone } from '../topics/wording';
import { changesFile } from '../transcript/tools';
import { ASKS_CHORE, CHOOSES, PROPOSES } from '../words/lexicon/settling';
import { ASKS } from '../words/lexicon/topic-phrases';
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
const EDITS_OF_A_TASK = 4;

interface Work {
  calls: number;
  edits: number;
}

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
  return announcedIn(request) !== undefined || !subjectOf(request).some((term) => known.has(term));
}

function withMessage(goal: Goal, message: Message, turn: Turn): Goal {
  const { how, words } = message;
  if (how === 'goal') {
    if (/^(?:clear|stop|off|reset|none|cancel)?$/i.test(words)) return words === '' ? goal : { ...goal, isSet: false };
    return { ...withStanding(goal, lineOf(words.replaceAll('\n', ' '), message)), isSet: true };
  }
  const work = workIn(message, turn);
  const request = how === 'note' ? undefined : requestIn(message, work, !goal.standing && !goal.latest);
  if (request === undefined) return goal;
  const line = lineOf(request, message);
  const mayReplace = !goal.isSet || announcedIn(request) !== undefined;
  return mayReplace && isTask(request, work, goal) ? withStanding(goal, line) : { ...goal, latest: line };
}

/** What Claude did for a message. One that was typed while it worked has no turn of its own. */
function workIn({ how }: Message, { steps }: Turn): Work {
  const calls = how === 'prompt' || how === 'command' ? steps.filter((step) => step.kind === 'toolResult') : [];
  return { calls: calls.length, edits: calls.filter(({ call }) => changesFile(call.action)).length };
}

function withStanding({ requests }: Goal, standing: Line): Goal {
  return { standing, requests: [...requests, standing].slice(-REQUESTS_KEPT) };
}

/** The whole sentences in which a message asks for work, if it does. A session's first words always do. */
function requestIn({ words, how, hasPaste }: Message, work: Work, isFirst: boolean): string | undefined {
  if (isFollowUp({ kind: 'prompt', source: 'typed', text: words, pasted: hasPaste ? [''] : [] })) return undefined;
  const all = sentencesOf(words);
  // A rule is listed with the rules, unless the same sentence asks for the work.
  const unruled = all.filter((sentence) => !setsRule(sentence) || (all.every(setsRule) && (isFirst || work.edits > 0)));
  const isOnlyChoice = (sentence: string, index: number): boolean =>
    index > 0 && says(CHOOSES, sentence) && !asksForWork(sentence);
  const sentences = unruled.filter((sentence, index) => !isOnlyChoice(sentence, index));
  const ledToWork = work.calls >= CALLS_OF_AN_INQUIRY || work.edits > 0;
  const asking = sentences.filter(asksForWork);
  if (!isFirst && !ledToWork && how !== 'command' && asking.length === 0) return undefined;
  return [sentences, [...new Set([...sentences.slice(0, 1), ...asking])], asking.slice(0, 1), sentences.slice(0, 1)]
    .map((chosen) => chosen.join(' ').replace(/[:：]$/, ''))
    .find((text) => text !== '' && text.length <= LONGEST_GOAL);
}

/** "How do I…?" asks for an answer, and "Can you…?" for work. */
function asksForWork(sentence: string): boolean {
  return says(ASKS, sentence) && (!isQuestion(sentence) || says(PROPOSES, sentence));
}

/** Whether a request can be the goal by itself. */
function isTask(request: string, work: Work, { standing }: Goal): boolean {
  const words = request.replace(/^\/[\w:-]+/, '');
  const terms = subjectOf(words).length;
  if (announcedIn(words) !== undefined || (!standing && terms > 0 && !leansBack(words))) return true;
  const isRequest = sentencesOf(words).some(asksForWork) || (work.edits >= EDITS_OF_A_TASK && !isQuestion(words));
  return isRequest && standsAlone(words) && !says(ASKS_CHORE, words);
}

function lineOf(text: string, { at }: Pick<Message, 'at'>, source: Line['source'] = 'said'): Line {
  return { section: 'goal', text, source, line: at.line, time: at.timestamp };
}
