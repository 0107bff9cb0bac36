import type { Message, Turn } from '../dialogue/turns';
import { isQuestion, setsRule } from '../quotes/said';
import { isFollowUp } from '../topics/follow-up';
import { subjectOf } from '../topics/subject';
import { Turn as Activity } from '../topics/turn';
import { announcedIn, leansBack } from '../topics/wording';
import { RESUMES } from '../words/lexicon/progress';
import { ASKS_CHORE, CHOOSES, PROPOSES, WITHDRAWS } from '../words/lexicon/settling';
import { ASKS } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';

/** What Claude did in a turn. */
export interface Work {
  calls: number;
  edits: number;
  /** The names of the files that it changed, without tests and housekeeping. */
  built: string[];
  /** The names of all the files that it met. */
  touched: string[];
  /** It is too much for a touch-up. */
  isLarge: boolean;
  isFinished: boolean;
}

/** The task in hand: its goal with Claude's last reply, and the files that were changed for it. */
export interface Task {
  talk: string;
  files: string[];
}

const LONGEST_GOAL = 500;
const LONGEST_SENTENCE = 1000;
const TERMS_OF_A_TASK = 3;
const CALLS_OF_AN_INQUIRY = 5;
const EDITS_OF_A_TASK = 6;
const REPLY_CHARS = 4000;
/** Commands, links, paths and branch names, whose many parts say little. */
const ADDRESS = /\S*\/\S+/g;

export function workIn({ steps }: Turn): Work {
  const activity = new Activity();
  for (const step of steps) if (step.kind === 'toolResult') activity.addCall(step.call.action, undefined);
  const { calls, edits, built, touched } = activity;
  const last = steps.findLast(({ kind }) => kind === 'reply' || kind === 'toolResult');
  const isFinished = last?.kind === 'reply' && !last.isMidTurn;
  return {
    calls,
    edits,
    built: [...built],
    touched: [...touched],
    isLarge: edits >= EDITS_OF_A_TASK && built.size > 0,
    isFinished,
  };
}

/** The whole sentences in which a message asks for work, if it does. With no task yet, any words do. */
export function requestIn(
  { words, how, hasPaste }: Message,
  work: Work | undefined,
  task: Task | undefined,
): string | undefined {
  const all = sentencesOf(words);
  const withdrawal = all.find((sentence) => says(WITHDRAWS, sentence) && !isQuestion(sentence));
  const prompt = { kind: 'prompt' as const, source: 'typed' as const, text: words, pasted: hasPaste ? [''] : [] };
  const onlyResumes = task && says(RESUMES, words) && termsIn(words).length < TERMS_OF_A_TASK;
  if (withdrawal === undefined && how !== 'command' && (onlyResumes || isFollowUp(prompt))) return undefined;

  const hasEdited = work !== undefined && work.edits > 0;
  // Rules and choices are listed under Decisions, unless they are all that asks for the work.
  const settles = (sentence: string, index: number): boolean =>
    setsRule(sentence) ? index > 0 || !hasEdited : index > 0 && says(CHOOSES, sentence) && !asksForWork(sentence);
  const sentences = all.filter(
    (sentence, index) => !settles(sentence, index) || (!task && all.length === 1 && asksForWork(sentence)),
  );
  const asking = sentences.filter((sentence) => sentence === withdrawal || asksForWork(sentence));
  const isInquiry = work !== undefined && work.calls >= CALLS_OF_AN_INQUIRY;
  if (task && !hasEdited && !isInquiry && how !== 'command' && asking.length === 0) return undefined;
  const texts = [
    sentences,
    [...new Set([...sentences.slice(0, 1), ...asking])],
    sentences.slice(0, 2),
    asking.slice(0, 1),
  ]
    .map((chosen) => chosen.join(' ').replace(/[:：]$/, ''))
    .filter((text) => text !== '');
  const request =
    texts.find(({ length }) => length <= LONGEST_GOAL) ??
    sentences.slice(0, 1).find(({ length }) => length <= LONGEST_SENTENCE);
  // A question about the task in hand is no request.
  const onlyAsks = task && !hasEdited && asking.length === 0 && sentences.some(isQuestion);
  return request !== undefined && onlyAsks && !startsTask(request, work, task) ? undefined : request;
}

/** Whether a request is the goal by itself, and no step of the task in hand. */
export function startsTask(request: string, work: Work | undefined, task: Task | undefined): boolean {
  const terms = termsIn(request);
  if (announcedIn(request) !== undefined) return true;
  if (!task) return /^\/\S+ \S/.test(request) || terms.length >= (leansBack(request) ? TERMS_OF_A_TASK : 1);
  if (!work || terms.length < 2 || (isChore(request) && !work.isLarge)) return false;

  const isOnTaskFiles = (names: string[]): boolean => names.some((name) => task.files.includes(name));
  const sentences = sentencesOf(request);
  const asks = sentences.some(asksForWork);
  if (leansBack(request.replace(ADDRESS, '')))
    return work.isLarge && terms.length >= TERMS_OF_A_TASK && task.files.length > 0 && !isOnTaskFiles(work.built);
  if (work.isLarge) return terms.length >= TERMS_OF_A_TASK && !isChore(request) && (asks || !isOnTaskFiles(work.built));

  const known = new Set(subjectOf(task.talk.slice(0, REPLY_CHARS)));
  const isNewSubject = terms.filter((term) => known.has(term)).length <= terms.length / 3;
  const hasDelivered = task.files.length > 0;
  if (work.edits > 0)
    return work.built.length > 0 && !isOnTaskFiles(work.built) && (hasDelivered || (asks && isNewSubject));
  if (!isNewSubject || isOnTaskFiles(work.touched)) return false;
  if (work.calls >= CALLS_OF_AN_INQUIRY) return terms.length >= TERMS_OF_A_TASK && (asks || hasDelivered);
  // A few calls with no edit were an errand, unless the turn goes on.
  return asks && (work.calls === 0 || !work.isFinished);
}

/** The work around any task: committing, merging, reviews. */
export function isChore(request: string): boolean {
  const sentences = sentencesOf(request);
  const main = sentences.find(asksForWork) ?? sentences[0] ?? '';
  return says(ASKS_CHORE, main) && termsIn(request).length < 2 * TERMS_OF_A_TASK;
}

/** "How do I…?" asks for an answer, and "Can you…?" for work. */
function asksForWork(sentence: string): boolean {
  return isQuestion(sentence)
    ? says(PROPOSES, sentence)
    : says(ASKS, sentence) || /^(?:how|what) about/i.test(sentence);
}

function termsIn(request: string): string[] {
  return subjectOf(request.replace(ADDRESS, ''));
}
