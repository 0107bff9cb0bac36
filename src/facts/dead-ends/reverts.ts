import { codeSpan, quotation, type Line } from '../../document/line';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { UNDOES } from '../../words/lexicon/progress';
import { says } from '../../words/phrases';
import { sentencesOf } from '../../words/sentences';
import { entriesAfter, entriesBefore, until, type Entry } from './history';
import { lineAt } from '../moment';
import { quoted } from '../quoting';
import { shownCommands } from '../commands/run';
import { deliveredBy, type Delivery } from '../work/deliveries';
import type { Undoing } from '../work/work';

const DEBUGGING = /console\.(?:log|debug)|\b[Pp]rint(?:ln|f)?!?\(|debugger|\bDEBUG\b|dbg!/;
const REASON_CHARS = 400;

/** Changes that were made and then taken back, with the words that asked for or announced it. */
export function reverts(history: Entry[], root: string | undefined): Line[] {
  const lines = new Map<unknown, Line>();
  for (const entry of history) {
    const [first] = entry.undoings;
    if (!first || isTemporary(first, history, entry)) continue;
    const turn = entriesBefore(history, entry);
    const message = turn.find(({ step }) => step.kind === 'message' || (step.kind === 'toolResult' && step.reason));
    const reply = until(turn, (step) => step === message?.step).find(({ step }) => step.kind === 'reply');
    const [asked, announced] = [undoingIn(message), undoingIn(reply)];
    const reason = asked ? t('The user had said: {0}', asked) : announced && t('Claude said: {0}', announced);
    const followsFailure = until(turn, (step) => step === message?.step).some(({ run }) => run?.exit === 'failed');
    // With no word on it and nothing that failed, an opposite edit is only a second thought.
    if ('change' in first && first.change.kind === 'edit' && reason === '' && !followsFailure) continue;
    // Taking one change back often takes several edits.
    const occasion = (asked ? message : reply) ?? entry;
    const text = `${undoingText(first, entry, root)} ${reason}`.trim();
    if (!lines.has(occasion)) lines.set(occasion, lineAt(entry.at, 'doNotRepeat', 'seen', text));
  }
  return [...lines.values()];
}

/** Whether it only took out debugging code, or was put back: a fix is often undone to see its test fail. */
function isTemporary(undoing: Undoing, history: Entry[], entry: Entry): boolean {
  if ('delivery' in undoing) return isPublishedAgain(undoing.delivery, [entry, ...entriesAfter(history, entry)]);
  if (undoing.change.kind !== 'edit') return false;
  const { path, before, after } = undoing.change;
  const removed = removedBy(before, after);
  const longest = removed
    .split('\n', 200)
    .reduce((a, b) => (b.length > a.length ? b : a))
    .trim();
  const isPutBack = ({ step }: Entry): boolean => {
    const action = step.kind === 'toolResult' && step.outcome === 'ok' ? step.call.action : undefined;
    const adds = (change: { before: string; after: string }): boolean =>
      change.after.includes(longest) && !change.before.includes(longest);
    return action?.kind === 'edit' && action.path === path && action.changes.some(adds);
  };
  return removed === '' || DEBUGGING.test(removed) || entriesAfter(history, entry).some(isPutBack);
}

function isPublishedAgain({ published }: Delivery, entries: Entry[]): boolean {
  const deliveriesIn = ({ run, at }: Entry): Delivery[] =>
    run?.commands.flatMap((command) => deliveredBy(run, command, at, undefined)) ?? [];
  return published !== undefined && entries.flatMap(deliveriesIn).some((made) => made.published === published);
}

function undoingIn(entry: Entry | undefined): string {
  const step = entry?.step;
  const words =
    step?.kind === 'message'
      ? step.words
      : step?.kind === 'reply'
        ? step.text
        : step?.kind === 'toolResult'
          ? step.reason
          : '';
  if (!words || !says(UNDOES, words.slice(-4000))) return '';
  if (words.length <= REASON_CHARS) return quoted(words, REASON_CHARS);
  const sentence = sentencesOf(words.slice(-4000)).findLast((each) => says(UNDOES, each)) ?? '';
  return sentence.length <= REASON_CHARS ? quoted(sentence, REASON_CHARS) : '';
}

function undoingText(undoing: Undoing, { undoings }: Entry, root: string | undefined): string {
  if ('delivery' in undoing) {
    const { kind, name, subject } = undoing.delivery;
    if (kind !== 'commit') return t('{0} was taken back with {1}.', name, shownCommands([undoing.command], root));
    return t('The commit {0} was reverted.', subject ? quotation(subject) : codeSpan(name));
  }
  const { change } = undoing;
  const all = [...new Set(undoings.flatMap((each) => ('paths' in each ? each.paths : [])))];
  const paths = all.slice(0, 4).map(codeSpan).join(', ') + (all.length > 4 ? ', …' : '');
  if (change.kind === 'discard')
    return t('Edits to {0} were thrown away with {1}.', paths, shownCommands([change.command], root));
  const code = change.kind === 'edit' ? removedBy(change.before, change.after) : '';
  return t('An edit to {0} was undone. It had added {1}.', paths, codeSpan(excerpt(code, 120)));
}

function removedBy(before: string, after: string): string {
  const kept = new Set(after.split('\n'));
  return before
    .split('\n')
    .filter((line) => !kept.has(line))
    .join('\n')
    .trim();
}
