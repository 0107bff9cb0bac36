import type { Message, Step, Turn } from '../dialogue/turns';
import { commandsOf } from '../facts/commands/run';
import { gitArgs } from '../facts/commands/shell';
import { picksOption } from '../quotes/chosen';
import { chooses, isQuestion, setsRule } from '../quotes/said';
import { onlyFollowsUp } from '../topics/follow-up';
import { subjectOf } from '../topics/subject';
import { Turn as Activity } from '../topics/turn';
import { announcedIn, leansBack } from '../topics/wording';
import { changesFile, type ToolAction } from '../transcript/tools';
import { RESUMES } from '../words/lexicon/progress';
import { ASKS_CHORE, PROPOSES, REPORTS_FAULT, WITHDRAWS } from '../words/lexicon/settling';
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
  touched: () => string[];
  /** It is too much for a touch-up. */
  isLarge: boolean;
  isFinished: boolean;
  /** It committed, and changed no file after that. */
  hasCommitted: boolean;
}

/** The task in hand. */
export interface Task {
  /** The terms of its goal, of what the user has said since, and of Claude's last reply. */
  terms: () => Set<string>;
  /** The names of the files that were changed for it. */
  files: string[];
  /** It asked for an answer, and not for a fault to be found. Nothing has been built for it. */
  isSlight: boolean;
  /** It is only a chore that the session happened to open with, such as switching branches. */
  isErrand: boolean;
  /** Its work was committed, and no file has been changed since. */
  isCommitted: boolean;
}

const IS_COMMAND = /^\/\S+$/;
const COMMAND_WITH_WORDS = /^\/\S+ \S/;
const LIST_MARK = /^(?:[-*•]|\d{1,2}[.)]) /;
const LEADS_ON = /[:：]$/;
const LONGEST_GOAL = 500;
const LONGEST_SENTENCE = 1000;
const TERMS_OF_A_TASK = 3;
const TERMS_OF_A_BRIEF = 6;
const CALLS_OF_AN_INQUIRY = 5;
const EDITS_OF_A_TASK = 6;
/** Commands, links, paths and branch names, whose many parts say little, and dictated text. */
const ADDRESS = /\S*\/\S+|"[^"]{20,300}"/g;

export function workIn({ steps }: Turn): Work {
  const actions = steps.flatMap((step) => (step.kind === 'toolResult' ? [step.call.action] : []));
  const activityOf = (some: ToolAction[]): Activity => {
    const activity = new Activity();
    for (const action of some) activity.addCall(action, undefined);
    return activity;
  };
  const { edits, built } = activityOf(actions.filter(changesFile));
  const last = steps.findLast(({ kind }) => kind === 'reply' || kind === 'toolResult');
  return {
    calls: actions.length,
    edits,
    built: [...built],
    touched: () => [...activityOf(actions).touched],
    isLarge: edits >= EDITS_OF_A_TASK && built.size > 0,
    hasCommitted:
      steps.findLastIndex(commits) >
      steps.findLastIndex((step) => step.kind === 'toolResult' && changesFile(step.call.action)),
    isFinished: last?.kind === 'reply' && !last.isMidTurn,
  };
}

function commits(step: Step): boolean {
  if (step.kind === 'userCommand') return /\bgit commit\b/.test(step.command);
  const hasRun = step.kind === 'toolResult' && step.outcome === 'ok';
  return hasRun && commandsOf(step).some((command) => gitArgs(command)[0] === 'commit');
}

/** The whole sentences in which a message asks for work, if it does. With no task yet, any words do. */
export function requestIn(
  { words, how, hasPaste }: Message,
  work: Work | undefined,
  task: Task | undefined,
): string | undefined {
  const all = sentencesOf(words);
  const withdrawal = all.find((sentence) => !isQuestion(sentence) && says(WITHDRAWS, sentence));
  const onlyResumes = task && says(RESUMES, words) && termsIn(words).length < TERMS_OF_A_TASK;
  if (
    withdrawal === undefined &&
    how !== 'command' &&
    (onlyResumes || onlyFollowsUp(words.slice(0, LONGEST_SENTENCE), hasPaste))
  )
    return undefined;

  const hasEdited = work !== undefined && work.edits > 0;
  // Rules are listed under Decisions, unless they also say what the work is.
  const isOnlyRule = (sentence: string, index: number): boolean => {
    if ((index === 0 && hasEdited) || !setsRule(sentence)) return false;
    return !asksForWork(sentence) || (termsIn(sentence).length < TERMS_OF_A_BRIEF && (!!task || all.length > 1));
  };
  const sentences = all.filter((sentence, index) => !isOnlyRule(sentence, index));
  const asking = sentences.filter((sentence) => sentence === withdrawal || asksForWork(sentence));
  const isInquiry = work !== undefined && work.calls >= CALLS_OF_AN_INQUIRY;
  // What asks for nothing in so many words is a request only by the work that it brought.
  const isImplied = asking.length === 0 && !hasEdited && how !== 'command';
  if (isImplied && (task ? !isInquiry : work === undefined)) return undefined;
  const request = shortened(sentences, asking);
  if (request === undefined || !task || how === 'command' || withdrawal !== undefined) return request;
  // "Let's fix it" and "Option 2, please" do not say what.
  if (termsIn(request).length === 0 || (picksOption(request) && asking.length === 0)) return undefined;
  if (!isImplied) return request;
  // A question or a remark that set Claude searching is a request, if it says what about.
  return sentences.some(reportsFault) || termsIn(request).length >= TERMS_OF_A_TASK ? request : undefined;
}

/** Whole sentences that fit into a goal: all, else the first with those that ask, else at least one that asks. */
function shortened(sentences: string[], asking: string[]): string | undefined {
  if (joined(sentences).length <= LONGEST_GOAL) return joined(sentences) || undefined;
  let length = 0;
  const opening = sentences.filter((sentence) => (length += sentence.length + 1) <= LONGEST_GOAL);
  const wanting = sentences.filter((sentence) => asking.includes(sentence) || chooses(sentence));
  const main = asking[0] ?? wanting[0] ?? sentences[0] ?? '';
  const firstAnd = (others: string[]): string[] =>
    others.length === 0 || LEADS_ON.test(others.at(-1) ?? '')
      ? []
      : [...new Set([...sentences.slice(0, 1), ...others])];
  const fitting = [firstAnd(wanting), firstAnd(asking), opening, firstAnd([main])]
    .filter((some) => some.includes(main))
    .map(joined)
    .find((text) => text.length <= LONGEST_GOAL);
  return fitting ?? [joined([main]), joined(opening)].find((text) => text !== '' && text.length <= LONGEST_SENTENCE);
}

/** A last "Here is the log:" leads into a paste that the goal leaves out. */
function joined(sentences: string[]): string {
  const isDangling =
    sentences.length > 1 && LEADS_ON.test(sentences.at(-1) ?? '') && !asksForWork(sentences.at(-1) ?? '');
  return (isDangling ? sentences.slice(0, -1) : sentences).join(' ').replace(LEADS_ON, '');
}

/** Whether a request is the goal by itself, and no step of the task in hand. In doubt it is a step. */
export function startsTask(request: string, work: Work | undefined, task: Task | undefined): boolean {
  const terms = termsIn(request);
  if (announcedIn(request) !== undefined) return true;
  const leans = leansBack(request.replace(ADDRESS, ''));
  const isCommand = COMMAND_WITH_WORDS.test(request);
  if (!task) return isCommand || (!IS_COMMAND.test(request) && terms.length >= (leans ? TERMS_OF_A_TASK : 1));
  // A command's name says what to do, so fewer words need follow it.
  const leastTerms = isCommand && task.isCommitted ? 2 : TERMS_OF_A_TASK;
  if (!work || terms.length < leastTerms || says(ANSWERS, request) || says(RESUMES, request)) return false;
  const isInquiry = work.calls >= CALLS_OF_AN_INQUIRY;
  if (task.isErrand && (isInquiry || work.edits > 0)) return true;
  if (isChore(request) && !work.isLarge) return false;

  const sentences = sentencesOf(request);
  const asks = sentences.some((sentence) => asksForWork(sentence) && termsIn(sentence).length > 1);
  const known = (names: string[]): number => names.filter((name) => task.files.includes(name)).length;
  // Once a task is committed, work that does not go back to its files is the next one.
  const hasLeftTask = task.isCommitted && !leans && (isInquiry || work.edits > 0) && known(work.built) === 0;
  const namesWork = asks || isCommand || (terms.length > TERMS_OF_A_TASK && !sentences.some(isQuestion));
  if (hasLeftTask && namesWork && !isChore(request)) return true;

  const isElsewhere = known(work.built) < work.built.length / 3;
  if (task.isSlight && isElsewhere && (asks || (!leans && sentences.some(reportsFault)))) return !isChore(request);
  if (work.isLarge) return leans ? asks && isElsewhere : asks || isElsewhere;
  if (asks && !leans && isElsewhere && terms.length >= TERMS_OF_A_BRIEF) return true;

  const hasMovedOn = asks || (task.files.length > 0 && sentences.some(reportsFault));
  // A few calls with no edit were an errand, and a question that has its answer was talk.
  const isWork = isInquiry || !work.isFinished || (asks && work.calls === 0 && !sentences.some(isQuestion));
  if (leans || !hasMovedOn || !(work.edits > 0 ? isElsewhere : isWork && known(work.touched()) === 0)) return false;
  const knownTerms = task.terms();
  return terms.filter((term) => knownTerms.has(term)).length <= terms.length / 3;
}

function reportsFault(sentence: string): boolean {
  return !isQuestion(sentence) && says(REPORTS_FAULT, sentence);
}

export function isErrand(request: string): boolean {
  return isChore(request) && termsIn(request).length < TERMS_OF_A_TASK && !request.startsWith('/');
}

/** The work around any task: committing, merging, reviews, and a command by itself. */
export function isChore(request: string): boolean {
  const sentences = sentencesOf(request);
  const main = sentences.find(asksForWork) ?? sentences[0] ?? '';
  return IS_COMMAND.test(request) || (says(ASKS_CHORE, main) && termsIn(request).length < TERMS_OF_A_BRIEF);
}

/** "How do I…?" asks for an answer, and "Can you…?" for work. */
function asksForWork(sentence: string): boolean {
  return isQuestion(sentence)
    ? says(PROPOSES, sentence) && !/^(?:how|why|where) (?!about)/i.test(sentence)
    : says(ASKS, sentence.replace(LIST_MARK, '')) || /^(?:how|what) about|(?:^| )\/[a-z][\w:-]+ -/i.test(sentence);
}

/** Whether a request says what it is about, for a reader who has not seen the talk before it. */
export function namesSubject(request: string): boolean {
  return termsIn(request).length >= TERMS_OF_A_TASK && !isChore(request);
}

function termsIn(request: string): string[] {
  return subjectOf(request.replace(ADDRESS, ''));
}
