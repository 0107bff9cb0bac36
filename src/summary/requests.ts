import type { Message, Turn } from '../dialogue/turns';
import { isQuestion, setsRule } from '../quotes/said';
import { isFollowUp } from '../topics/follow-up';
import { subjectOf } from '../topics/subject';
import { Turn as Activity } from '../topics/turn';
import { announcedIn, leansBack } from '../topics/wording';
import { RESUMES } from '../words/lexicon/progress';
import { ASKS_CHORE, CHOOSES, PROPOSES, REPORTS_FAULT, WITHDRAWS } from '../words/lexicon/settling';
import { ANSWERS, ASKS } from '../words/lexicon/topic-phrases';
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

/** The task in hand. */
export interface Task {
  /** The terms of its goal, of what the user has said since, and of Claude's last reply. */
  terms: () => Set<string>;
  /** The names of the files that were changed for it. */
  files: string[];
  /** It asked for an errand or an answer, and not for a fault to be found. Nothing has been built for it. */
  isSlight: boolean;
}

const LONGEST_GOAL = 500;
const LONGEST_SENTENCE = 1000;
const TERMS_OF_A_TASK = 3;
const CALLS_OF_AN_INQUIRY = 5;
const EDITS_OF_A_TASK = 6;
/** Commands, links, paths and branch names, whose many parts say little, and dictated text. */
const ADDRESS = /\S*\/\S+|"[^"]{20,300}"/g;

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
  // What asks for nothing in so many words is a request only by the work that it brought.
  const isImplied = asking.length === 0 && !hasEdited && how !== 'command';
  if (isImplied && (task ? !isInquiry : work === undefined)) return undefined;
  const texts = [
    sentences,
    asking.length > 0 && !/[:：]$/.test(asking.at(-1) ?? '') ? [...new Set([...sentences.slice(0, 1), ...asking])] : [],
    opening(sentences),
    asking.slice(0, 1),
  ]
    .map((chosen) => chosen.join(' ').replace(/[:：]$/, ''))
    .filter((text) => text !== '');
  const request =
    texts.find(({ length }) => length <= LONGEST_GOAL) ??
    sentences.slice(0, 1).find(({ length }) => length <= LONGEST_SENTENCE);
  if (request === undefined || !task || !isImplied) return request;
  // A question or a remark about the task in hand is no request.
  const reportsFault = sentences.some((sentence) => !isQuestion(sentence) && says(REPORTS_FAULT, sentence));
  return reportsFault || startsTask(request, work, task) ? request : undefined;
}

/** As many of the first sentences as fit into a goal. */
function opening(sentences: string[]): string[] {
  let length = 0;
  return sentences.filter((sentence) => (length += sentence.length + 1) <= LONGEST_GOAL);
}

/** Whether a request is the goal by itself, and no step of the task in hand. In doubt it is a step. */
export function startsTask(request: string, work: Work | undefined, task: Task | undefined): boolean {
  const terms = termsIn(request);
  if (announcedIn(request) !== undefined) return true;
  if (isChore(request) && !work?.isLarge) return false;
  const leans = leansBack(request.replace(ADDRESS, ''));
  if (!task) return /^\/\S+ \S/.test(request) || terms.length >= (leans ? TERMS_OF_A_TASK : 1);
  if (!work || terms.length < TERMS_OF_A_TASK || says(ANSWERS, request)) return false;

  const isOnTaskFiles = (names: string[]): boolean => names.some((name) => task.files.includes(name));
  const asks = sentencesOf(request).some(asksForWork);
  const isElsewhere = work.built.length > 0 && !isOnTaskFiles(work.built);
  if (task.isSlight && isElsewhere && (work.isLarge || asks || !leans)) return !isChore(request);
  if (work.isLarge) return leans ? task.files.length > 0 && isElsewhere : asks || isElsewhere;

  const known = task.terms();
  const isNewSubject = terms.filter((term) => known.has(term)).length <= terms.length / 3;
  if (leans || !isNewSubject) return false;
  const hasMovedOn = asks || (task.files.length > 0 && !sentencesOf(request).some(isQuestion));
  if (work.edits > 0) return isElsewhere && hasMovedOn;
  if (isOnTaskFiles(work.touched)) return false;
  if (work.calls >= CALLS_OF_AN_INQUIRY || !work.isFinished) return hasMovedOn;
  // A few calls with no edit were an errand, and a question that has its answer was talk.
  return asks && work.calls === 0 && !sentencesOf(request).some(isQuestion);
}

/** The work around any task: committing, merging, reviews, and a command by itself. */
export function isChore(request: string): boolean {
  const sentences = sentencesOf(request);
  const main = sentences.find(asksForWork) ?? sentences[0] ?? '';
  return /^\/\S+$/.test(request) || (says(ASKS_CHORE, main) && termsIn(request).length < 2 * TERMS_OF_A_TASK);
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
