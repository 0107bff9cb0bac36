import type { Step, Turn } from '../dialogue/turns';
import { codeSpan, quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { normalPath } from '../text/paths';
import { followJobs, runningJobs, type Job } from './pending/background';
import { failingChecks, passedChecks, withRun, type CheckResult } from './checks/checks';
import { followConversation, noConversation, settled, type Conversation } from './pending/conversation';
import { deliveryText } from './work/deliveries';
import { markNoted } from './work/files';
import { keyFiles } from './work/key-files';
import { lineAt, type Moment } from './moment';
import { stepsOf, unfinishedRequests } from './pending/pending';
import { isCompleted, withTodos, type Todo } from './pending/todos';
import { applyWork, noWork, runAt, type Work } from './work/work';

export { deadEndsIn } from './dead-ends/dead-ends';

type NotedSection = 'done' | 'pending' | 'keyFiles';

/** What the tool records show so far. It is plain JSON of a bounded size, and holds no translated text. */
export interface Facts {
  /** How many steps have been seen. */
  order: number;
  /** The version of Claude Code that wrote the latest records. */
  version: string | undefined;
  conversation: Conversation;
  work: Work;
  checks: CheckResult[];
  todos: Todo[];
  jobs: Job[];
  notes: Partial<Record<NotedSection, { at: Moment; lines: Line[] }>>;
}

export const NO_FACTS: Facts = {
  order: 0,
  version: undefined,
  conversation: noConversation(),
  work: noWork(),
  checks: [],
  todos: [],
  jobs: [],
  notes: {},
};

const MOST_NOTED = 30;
const DONE_SHOWN = 12;
const TODOS_SHOWN = 6;
const EDITS_SHOWN = 6;

/** The facts after more turns. Paths are shown from `project`, or else from the first folder that was recorded. */
export function withTurns(before: Facts, turns: Turn[], project: string | undefined): Facts {
  const facts = structuredClone(before);
  facts.work.root ??= project && normalPath(project);
  for (const { steps } of turns) {
    facts.conversation.waiting = [];
    for (const step of steps) see(facts, step);
  }
  return facts;
}

function see(facts: Facts, step: Step): void {
  const { work } = facts;
  const at = { order: ++facts.order, line: step.at.line, time: step.at.timestamp };
  if (step.kind === 'place' && step.version !== undefined) {
    // Another version is another process, and work in the background ends with its own.
    if (step.version !== (facts.version ?? step.version)) facts.jobs = [];
    facts.version = step.version;
  }
  followConversation(facts.conversation, step, at);
  if (step.kind === 'toolResult') facts.todos = withTodos(facts.todos, step, at);

  const ended = followJobs(facts.jobs, step, at, work);
  const run = ended?.run ?? runAt(work, step);
  applyWork(work, step, run, at);
  if (run) facts.checks = withRun(facts.checks, run, ended?.at ?? at, work.root);
}

/** The facts once Claude's notes, or a hand-off, give these sections. A section that is missing stays ours. */
export function withNotes(before: Facts, sections: Partial<Record<NotedSection, Line[]>>): Facts {
  const facts = structuredClone(before);
  const at = { order: ++facts.order, line: null, time: undefined };
  const { done, pending, keyFiles: files } = sections;
  if (done) facts.notes.done = { at, lines: done.slice(-MOST_NOTED) };
  if (pending)
    facts.notes.pending = { at: { ...at, line: pending[0]?.line ?? null }, lines: pending.slice(0, MOST_NOTED) };
  if (files) {
    facts.notes.keyFiles = { at, lines: [] };
    markNoted(facts.work.files, files.slice(0, MOST_NOTED), at, facts.work.root);
  }
  return facts;
}

/** `openWork` is the part of Pending that is put back after a compaction. */
export function sectionsOf(facts: Facts): Record<NotedSection | 'openWork', Line[]> {
  const { notes, work } = facts;
  const talk = settled(facts.conversation);
  const [requests, jobs] = [unfinishedRequests(talk), runningJobs(facts.jobs)];
  const { current, earlier } = stepsOf(talk, facts.todos, notes.pending);
  const checks = facts.checks.filter(({ at }) => at.order > (notes.pending?.at.order ?? 0));
  return {
    done: doneLines(facts),
    pending: [...requests, ...current, ...jobs, ...failingChecks(checks, work.files.changedAt), ...earlier],
    keyFiles: keyFiles(work.files.records, talk.closings, notes.keyFiles?.at.order ?? 0),
    openWork: [...requests, ...jobs],
  };
}

function doneLines({ notes, work, checks, todos }: Facts): Line[] {
  const isLive = ({ at }: { at: Moment }): boolean => at.order > (notes.done?.at.order ?? 0);
  const completed = todos.filter((todo) => isCompleted(todo) && todo.text !== '').slice(-TODOS_SHOWN);
  const edited = work.files.records
    .filter((file) => file.edits.length > 0 && isLive(file))
    .sort((a, b) => b.at.order - a.at.order);
  const paths = edited
    .slice(0, EDITS_SHOWN)
    .map(({ path }) => codeSpan(path))
    .join(', ');
  const more = edited.length > EDITS_SHOWN;
  const own = [
    ...edited
      .slice(0, 1)
      .map(({ at }) => ({ at, text: more ? t('Edited {0} and other files.', paths) : t('Edited {0}.', paths) })),
    ...completed.map(({ at, text }) => ({ at, text: t('Claude marked as done: {0}', quotation(text)) })),
    ...passedChecks(checks, work.files.changedAt),
    ...work.deliveries.map((delivery) => ({ at: delivery.at, text: deliveryText(delivery) })),
  ];
  const latest = own
    .filter(isLive)
    .sort((a, b) => a.at.order - b.at.order)
    .slice(-DONE_SHOWN);
  return [...(notes.done?.lines ?? []), ...latest.map(({ at, text }) => lineAt(at, 'done', 'seen', text))];
}
