import { quotation, type Line } from '../../document/line';
import { t } from '../../l10n/t';
import type { Conversation, Reply, Said } from './conversation';
import { lineAt, type Moment } from '../moment';
import { quoted, withPlace } from '../quoting';
import { lastWordsIn, readReply, titleOf } from './replies';
import { isOpen, type Todo } from './todos';

/** Something that Claude listed as still to do. */
interface Listed {
  at: Moment;
  /** The words alone, for a line that joins several. */
  words: string;
  line: Line;
}

const STEP_CHARS = 400;
const STEPS_SHOWN = 8;
/** Words this short may make sense only beside what came before them. */
const SHORT_CHARS = 60;
/** After more messages than this, a to-do is only counted. Stated steps last as long, or one message if Claude worked on. */
const MESSAGES_AFTER_TODOS = 3;
/** After this many steps of work, what the user added in passing is no longer the first thing to take up. */
const STEPS_AFTER_ASIDE = 30;

/** The requests that Claude has not finished, the one to take up first at the top. */
export function unfinishedRequests(talk: Conversation): Line[] {
  const { requests, waiting, latest, state } = talk;
  const [opening, ...later] = requests.filter(({ only }) => only !== 'thanks' || state === 'working');
  const isAside = ({ at, how, text }: Said): boolean => {
    const stepsSince = (latest?.at.order ?? 0) - at.order;
    return how === 'note' || how === 'refusal' || stepsSince > (/[?？]”$/.test(text) ? 0 : STEPS_AFTER_ASIDE);
  };
  later.reverse();
  const lead = [...waiting.toReversed(), ...later.filter((said) => !isAside(said))];
  return [...lead, ...(opening ? [opening] : []), ...later.filter(isAside)].map((said) =>
    lineAt(said.at, 'pending', said.how === 'plan' ? 'seen' : 'said', requestText(said, talk)),
  );
}

function requestText(said: Said, { closings, messages, state, requests, workedAt }: Conversation): string {
  const words = wordsOf(said);
  if (said.how === 'plan') return t('The approved plan is not finished: {0}', words);
  if (said.how === 'waiting') return t('Typed by the user, and still waiting in the queue: {0}', words);
  if (said.how === 'refusal') return t('The user refused a call in this turn, saying: {0}', words);
  const isAdded = said.how === 'note' || (said.how === 'queued' && said !== requests[0]);
  if (isAdded) return t('Added by the user while Claude worked: {0}', words);
  const request =
    state === 'interrupted'
      ? t('The user interrupted the work on their request: {0}', words)
      : workedAt > said.at.order
        ? t('Unfinished request, perhaps partly done: {0}', words)
        : t('Unfinished request: {0}', words);

  const before = closings.at(-1);
  const isBetween = ({ at }: Said): boolean => at.order > (before?.at.order ?? 0) && at.order < said.at.order;
  const mayAnswer = before && said.text.length <= SHORT_CHARS && !messages.some(isBetween);
  const question = mayAnswer && quoted(readReply(before.markdown).question ?? '', STEP_CHARS);
  return question ? `${request} ${t('Before it, Claude had asked: {0}', question)}` : request;
}

function wordsOf({ at, how, text, hasPaste }: Said): string {
  return withPlace(how === 'plan' ? quoted(titleOf(text), STEP_CHARS) : text, at.line, hasPaste);
}

/**
 * What Claude last said comes next, and its open to-dos. `earlier` has those from before the user's last message.
 * Notes take the place of all that came before them.
 */
export function stepsOf(
  talk: Conversation,
  todos: Todo[],
  notes: { at: Moment; lines: Line[] } | undefined,
): { current: Line[]; earlier: Line[] } {
  const isLive = ({ at }: { at: Moment }): boolean => at.order > (notes?.at.order ?? 0);
  const since = ({ at }: { at: Moment }): Said[] => talk.messages.filter((said) => said.at.order > at.order);

  const noted = notes?.lines.map((line): Listed => ({ at: notes.at, words: line.text, line })) ?? [];
  const isRecent = (step: { at: Moment }): boolean =>
    since(step).length <= (step.at.order > talk.workedAt ? MESSAGES_AFTER_TODOS : 1);
  const closings = talk.closings.filter((reply) => isLive(reply) && isRecent(reply));
  const stated = [noted.filter(isRecent), ...closings.map(statedIn)].findLast((list) => list.length > 0) ?? [];
  const steps = stated.slice(0, STEPS_SHOWN);
  const open = todos.filter((todo) => isOpen(todo) && isLive(todo));
  const named = open.filter((todo) => since(todo).length <= MESSAGES_AFTER_TODOS).slice(0, STEPS_SHOWN);
  const unnamed = open.filter((todo) => !named.includes(todo));

  const oldSteps = steps.filter((step) => since(step).length > 0 || step.at.order < talk.workedAt);
  const oldTodos = named.filter((todo) => since(todo).length > 0);
  const current = [
    ...(oldSteps.length > 0 ? [] : steps),
    ...named.filter((todo) => !oldTodos.includes(todo)).map(listedTodo),
  ].map(({ line }) => line);
  const earlier = [oldTodos.map(listedTodo), oldSteps].flatMap((group) => {
    const [oldest] = group.toSorted((a, b) => a.at.order - b.at.order);
    return oldest ? [joined(group, oldest, since(oldest))] : [];
  });
  const counted = unnamed.slice(0, 1).map(({ at }) => {
    const text = t('Other to-dos that were never marked as done: {0}', unnamed.length);
    return lineAt(at, 'pending', 'seen', `${text} ${withPlace('', at.line)}`);
  });
  const words = lastWords(talk, isLive);
  return {
    current: talk.state === 'idle' ? [...current, ...words] : [...words, ...current],
    earlier: [...earlier, ...counted],
  };
}

function statedIn({ at, markdown }: Reply): Listed[] {
  return readReply(markdown)
    .steps.slice(0, STEPS_SHOWN)
    .map((step) => {
      const words = withPlace(quoted(step, STEP_CHARS), at.line, /[:：]$/.test(step));
      return { at, words, line: lineAt(at, 'pending', 'noted', t('Next: {0}', words)) };
    });
}

function listedTodo({ at, text, status }: Todo): Listed {
  const words = withPlace(text && quotation(text), at.line);
  const line = status === 'in_progress' ? t('To-do, marked as in progress: {0}', words) : t('To-do: {0}', words);
  return { at, words, line: lineAt(at, 'pending', 'noted', line) };
}

/** One line, so that no budget or edit can part the steps from words that may have cancelled them. */
function joined(group: Listed[], oldest: Listed, since: Said[]): Line {
  const steps = group.map(({ words }) => words).join('; ');
  const text =
    since.length === 0
      ? t('Listed before the latest work, so perhaps done: {0}', steps)
      : t('Listed before the user said {0}, so perhaps done or dropped: {1}', since.map(wordsOf).join(', '), steps);
  return lineAt(oldest.at, 'pending', 'noted', text);
}

/** The question that Claude is waiting on, or what it was saying when the record ends. */
function lastWords(talk: Conversation, isLive: (reply: Reply) => boolean): Line[] {
  const { state, latest, closings, messages, workedAt } = talk;
  const reply = state === 'idle' ? closings.at(-1) : latest;
  if (!reply || !isLive(reply) || reply.at.order < (messages.at(-1)?.at.order ?? 0)) return [];
  const line = (text: string): Line[] => [lineAt(reply.at, 'pending', 'noted', text)];
  if (state !== 'idle') {
    const words = quoted(lastWordsIn(reply.markdown), STEP_CHARS);
    return words === '' ? [] : line(t('Last words in the unfinished turn: {0}', words));
  }
  const question = quoted(readReply(reply.markdown).question ?? '', 2 * STEP_CHARS);
  if (question === '' || reply.at.order < workedAt) return [];
  return line(t('Asked the user: {0}', withPlace(question, reply.at.line, question.length <= SHORT_CHARS)));
}
