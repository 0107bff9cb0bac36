import type { Message, Turn } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { titleOf } from '../quotes/claude';
import { subjectOf } from '../topics/subject';
import { announcedIn } from '../topics/wording';
import { PROPOSES, REPORTS_FAULT } from '../words/lexicon/settling';
import { says } from '../words/phrases';
import type { Edits } from './edits';
import { isChore, isErrand, namesSubject, requestIn, startsTask, workIn, type Task, type Work } from './requests';

/** What the goal is made of. It is plain JSON, since it is stored between the hooks' runs. */
export interface Goal {
  /** The request that began the task in hand, an approved plan, or the goal in Claude's notes. */
  standing?: Line;
  /** A later request that leans on it. */
  latest?: Line;
  promptsSinceLatest?: number;
  /** The last such request for which files were changed. No chore or question takes its place. */
  step?: Line;
  /** A request that has only been talked over. It becomes the task if a go-ahead brings the work. */
  proposed?: Line;
  /** The names of the files that were changed for the task. */
  files?: string[];
  /** Its work was committed, and no file has been changed since. */
  isCommitted?: boolean;
  /** The latest terms that the user has used in the task. */
  terms?: string[];
  /** The user set it with `/goal`, so only a new task replaces it. */
  isSet?: boolean;
  /** The last requests that began a task. One of them may have ended an edit of the goal. */
  requests: Line[];
}

export const NO_GOAL: Goal = { requests: [] };

const REQUESTS_KEPT = 20;
const FILES_KEPT = 100;
const PROMPTS_THAT_END_A_STEP = 3;
const TERMS_KEPT = 150;
const READ_CHARS = 4000;

export function goalAfter(before: Goal, turns: Turn[], replyBefore = ''): Goal {
  let [goal, reply] = [before, replyBefore];
  for (const turn of turns) {
    const work = workIn(turn);
    for (const step of turn.steps) {
      if (step.kind === 'message') goal = withTermsOf(step.words, withMessage(goal, step, work, reply));
      if (step.kind === 'reply') reply = step.text;
      const title = step.kind === 'plan' ? titleOf(step) : undefined;
      if (title !== undefined && !goal.isSet) goal = withPlan(goal, lineOf(title, step, 'chosen'));
    }
    goal = withWork(goal, work);
  }
  return goal;
}

function withWork(goal: Goal, { built, edits, hasCommitted }: Work): Goal {
  const { latest, promptsSinceLatest, files = [] } = goal;
  const isStep = edits > 0 && latest && promptsSinceLatest === 0 && namesSubject(latest.text);
  return {
    ...goal,
    step: isStep ? latest : goal.step,
    files: built.length > 0 ? [...new Set([...built, ...files])].slice(0, FILES_KEPT) : files,
    isCommitted: hasCommitted || (edits === 0 && goal.isCommitted),
  };
}

/** The goal once notes or a hand-off have stated it. */
export function withStatedGoal(goal: Goal, stated: Line | undefined): Goal {
  return stated && !goal.isSet
    ? { standing: stated, files: goal.files, terms: goal.terms, requests: goal.requests }
    : goal;
}

/** The goal's line: the user's edit if that still holds, else what the conversation shows. */
export function goalLine(goal: Goal, edits: Edits[], title: string | undefined): Line | undefined {
  const edit = edits.findLast(({ added, removed }) => [...added, ...removed].some(({ section }) => section === 'goal'));
  const [own, old] = [edit?.added, edit?.removed].map((list) => list?.find(({ section }) => section === 'goal')?.text);
  if (edit && !goal.requests.some((request) => endsEdit(request, goal, `${own ?? ''} ${old ?? ''}`, edit.editedAt)))
    return own === undefined ? undefined : { section: 'goal', text: own, source: 'pin', line: null };

  const named =
    title === undefined ? undefined : ({ section: 'goal', text: title, source: 'noted', line: null } as const);
  const { standing = named, step, latest, promptsSinceLatest } = goal;
  if (!standing) return latest ?? step;
  const later = [step?.text === latest?.text ? undefined : step, latest].flatMap((request) => {
    if (!request || request.text === standing.text) return [];
    const words = quotation(request.text);
    const isLast = request === latest && !promptsSinceLatest;
    return [isLast ? t('Latest request: {0}', words) : t('Later request: {0}', words)];
  });
  if (later.length === 0) return standing;
  const separator = /[.!?。！？]$/.test(standing.text) ? ' ' : '. ';
  return { ...standing, text: standing.text + separator + later.join(' ') };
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

function withMessage(goal: Goal, message: Message, work: Work, reply: string): Goal {
  const { how, words } = message;
  if (how === 'note') return goal;
  if (how === 'goal') {
    if (/^(?:clear|stop|off|reset|none|cancel)?$/i.test(words)) return words === '' ? goal : { ...goal, isSet: false };
    return { ...withStanding(goal, lineOf(words.replaceAll('\n', ' '), message)), isSet: true };
  }
  // What was typed while Claude worked has no work of its own.
  const own = how === 'prompt' || how === 'command' ? work : undefined;
  const task = taskOf(goal, reply);
  const request = requestIn(message, own, task);
  const line = request === undefined ? undefined : lineOf(request, message);
  const mayReplace = !goal.isSet || announcedIn(words) !== undefined;
  if (line && mayReplace && startsTask(line.text, own, task)) return withStanding(goal, line);
  if (goal.proposed && mayReplace && own?.isLarge && !(line && isChore(line.text)))
    return task?.isSlight === false
      ? { ...goal, latest: line ?? goal.proposed, promptsSinceLatest: 0, proposed: undefined }
      : { ...withStanding(goal, goal.proposed), latest: line };

  const isTalk = own !== undefined && own.edits === 0;
  const proposed = isTalk
    ? line && says(PROPOSES, line.text) && !isChore(line.text)
      ? line
      : goal.proposed
    : undefined;
  if (line) return { ...goal, latest: line, promptsSinceLatest: 0, proposed };
  // A chore is over once the user speaks again, and any other step once the talk has moved on.
  const promptsSinceLatest = (goal.promptsSinceLatest ?? 0) + Number(own !== undefined);
  const lasts = goal.latest && isChore(goal.latest.text) ? 1 : PROMPTS_THAT_END_A_STEP;
  const isOver = goal.standing !== undefined && promptsSinceLatest >= lasts;
  return { ...goal, latest: isOver ? undefined : goal.latest, promptsSinceLatest, proposed };
}

function taskOf({ standing, files = [], terms = [], isCommitted = false }: Goal, reply: string): Task | undefined {
  // The work for a goal from a hand-off was done in another session.
  const wasSaidHere = standing?.source === 'said' && standing.line !== null;
  return (
    standing && {
      terms: () => new Set([...terms, ...subjectOf(`${standing.text}\n${reply.slice(0, READ_CHARS)}`)]),
      files,
      isCommitted,
      isSlight: files.length === 0 && wasSaidHere && !says(REPORTS_FAULT, standing.text),
      isErrand: standing.source === 'said' && isErrand(standing.text),
    }
  );
}

/** A later request that uses these words is more likely a step of the task than a new one. */
export function withTermsOf(words: string, goal: Goal): Goal {
  const terms = new Set([...subjectOf(words.slice(0, READ_CHARS)), ...(goal.terms ?? [])]);
  return { ...goal, terms: [...terms].slice(0, TERMS_KEPT) };
}

/** A title such as "Refactoring plan" says less than the request that led to it. */
function withPlan(goal: Goal, title: Line): Goal {
  return goal.standing && subjectOf(title.text).length < 2
    ? { ...goal, proposed: undefined }
    : withStanding(goal, title);
}

function withStanding({ requests }: Goal, standing: Line): Goal {
  return { standing, requests: [...requests, standing].slice(-REQUESTS_KEPT) };
}

function lineOf(text: string, { at }: Pick<Message, 'at'>, source: Line['source'] = 'said'): Line {
  return { section: 'goal', text, source, line: at.line, time: at.timestamp };
}
