import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import type { Conversation, Reply, Said } from './conversation';
import { lineAt, type Moment } from './moment';
import { quoted, withPlace } from './quoting';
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
/** A message this short may make sense only beside the question before it. */
const SHORT_CHARS = 60;
/** After more messages than this, a step is too old to be named. */
const MESSAGES_AFTER_TODOS = 3;
const MESSAGES_AFTER_STEPS = 2;

/** The requests that Claude has not finished, the one to take up first at the top. */
export function unfinishedRequests(talk: Conversation): Line[] {
  const { requests, waiting, latest, state } = talk;
  const [opening, ...later] = requests.filter(({ only }) => only !== 'thanks' || state === 'working');
  // A question that was asked in passing has most likely had its answer.
  const isAside = ({ at, how, text }: Said): boolean =>
    how === 'note' || how === 'refusal' || (/[?？]”$/.test(text) && at.order < (latest?.at.order ?? 0));
  later.reverse();
  const lead = [...waiting.toReversed(), ...later.filter((said) => !isAside(said))];
  return [...lead, ...(opening ? [opening] : []), ...later.filter(isAside)].map((said) =>
    lineAt(said.at, 'pending', said.how === 'plan' ? 'seen' : 'said', requestText(said, talk)),
  );
}

function requestText(said: Said, { closings, state, requests }: Conversation): string {
  const words = wordsOf(said);
  if (said.how === 'plan') return t('The approved plan is not finished: {0}', words);
  if (said.how === 'waiting') return t('Typed by the user, and still waiting in the queue: {0}', words);
  if (said.how === 'refusal') return t('The user refused a call in this turn, saying: {0}', words);
  if (said !== requests[0]) return t('Added by the user while Claude worked: {0}', words);
  const request =
    state === 'interrupted'
      ? t('The user interrupted the work on their request: {0}', words)
      : t('Unfinished request: {0}', words);
  const before = said.text.length <= SHORT_CHARS ? closings.at(-1) : undefined;
  const question = before && quoted(readReply(before.markdown).question ?? '', STEP_CHARS);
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
  const since = (at: Moment): Said[] => talk.messages.filter((said) => said.at.order > at.order);
  const closings = talk.closings.filter(isLive);

  const noted = (notes?.lines ?? []).map((line): Listed => ({ at: notes?.at ?? NEVER, words: line.text, line }));
  const stated = [noted, ...closings.map(statedIn)].findLast((steps) => steps.length > 0) ?? [];
  const steps = stated.filter(({ at }) => since(at).length <= MESSAGES_AFTER_STEPS).slice(0, STEPS_SHOWN);
  const open = todos.filter((todo) => isOpen(todo) && isLive(todo));
  const listed = open
    .filter(({ at }) => since(at).length <= MESSAGES_AFTER_TODOS)
    .slice(0, STEPS_SHOWN)
    .map(listedTodo);

  const isCurrent = ({ at }: Listed): boolean => since(at).length === 0;
  const areStepsCurrent = steps.every((step) => isCurrent(step) && step.at.order >= talk.workedAt);
  const current = [...(areStepsCurrent ? steps : []), ...listed.filter(isCurrent)].map(({ line }) => line);
  const earlier = [listed.filter((todo) => !isCurrent(todo)), areStepsCurrent ? [] : steps].flatMap((group) => {
    const oldest = group.toSorted((a, b) => a.at.order - b.at.order)[0];
    return oldest ? [joined(group, oldest, since(oldest.at))] : [];
  });
  const unlisted =
    open.filter(({ at }) => since(at).length <= MESSAGES_AFTER_TODOS).length > listed.length
      ? open.at(-1)
      : open.find(({ at }) => since(at).length > MESSAGES_AFTER_TODOS);
  if (unlisted) {
    const text = t(
      'Other to-dos that were never marked as done: {0} {1}',
      open.length - listed.length,
      withPlace('', unlisted.at.line),
    );
    earlier.push(lineAt(unlisted.at, 'pending', 'seen', text));
  }
  const words = lastWords(talk, closings.at(-1), isLive);
  return { current: talk.state === 'idle' ? [...current, ...words] : [...words, ...current], earlier };
}

const NEVER: Moment = { order: 0, line: null, time: undefined };

function statedIn({ at, markdown }: Reply): Listed[] {
  return readReply(markdown).steps.map((step) => {
    const words = withPlace(quoted(step, STEP_CHARS), at.line);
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
function lastWords(talk: Conversation, closing: Reply | undefined, isLive: (reply: Reply) => boolean): Line[] {
  const { state, latest, messages, workedAt } = talk;
  const reply = state === 'idle' ? closing : latest;
  if (!reply || !isLive(reply) || reply.at.order < (messages.at(-1)?.at.order ?? 0)) return [];
  if (state === 'idle' && reply.at.order < workedAt) return [];
  const words = quoted(
    state === 'idle' ? (readReply(reply.markdown).question ?? '') : lastWordsIn(reply.markdown),
    600,
  );
  const text = state === 'idle' ? t('Asked the user: {0}', words) : t('Last words in the unfinished turn: {0}', words);
  return words === '' ? [] : [lineAt(reply.at, 'pending', 'noted', text)];
}
