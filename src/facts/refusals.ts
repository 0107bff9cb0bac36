import { codeSpan, type Line } from '../document/line';
import { t } from '../l10n/t';
import { relativePath } from '../text/paths';
import type { EventOf } from '../transcript/events';
import { changesFile } from '../transcript/tools';
import { NOT_YET, OBJECTS } from '../words/lexicon/progress';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { entriesAfter, until, type Entry } from './history';
import { lineAt } from './moment';
import { quoted, withPlace } from './quoting';
import { titleOf } from './replies';
import { commandsOf, mainCommands, shownCommands } from './run';

type Result = EventOf<'toolResult'>;

const REASON_CHARS = 700;
const DESTROYS = /^(?:sudo|rm|chmod|kill\w*|pkill|Remove-Item) |--(?:hard|force)\b| -delete\b|\b(?:drop|truncate)\b/i;

/** The calls that the user refused, with their reason. One that was only put off or amended is no dead end. */
export function refusals(history: Entry[], root: string | undefined): Line[] {
  return history.flatMap((entry) => {
    const { step, at } = entry;
    if (step.kind !== 'toolResult' || step.outcome !== 'refused' || step.call.action.kind === 'ask') return [];
    const later = entriesAfter(history, entry);
    const next = until(later, ({ kind }) => kind === 'toolResult' || kind === 'reply').find(
      (each) => each.step.kind === 'message',
    );
    const words = step.reason ?? (next?.step.kind === 'message' ? next.step.words : '');
    const statements = sentencesOf(words.slice(0, 2000)).filter((sentence) => !/[?？]/.test(sentence));
    const objects = statements.slice(0, 2).some((sentence) => says(OBJECTS, sentence));

    const name = nameOf(step, root);
    const wentThrough = later.some(
      ({ step: again }) => again.kind === 'toolResult' && again.outcome === 'ok' && isSameCall(step, again),
    );
    const isCommand = step.call.action.kind === 'shell';
    const destroys = commandsOf(step).some(({ text }) => DESTROYS.test(text));
    const isPutOff = says(NOT_YET, words.slice(0, 2000));
    if (name === '' || (wentThrough && (isCommand || isPutOff || !objects))) return [];

    const reason = withPlace(quoted(words, REASON_CHARS), next?.at.line ?? at.line);
    const line = (text: string): Line[] => [lineAt(at, 'doNotRepeat', 'seen', text)];
    if (step.call.action.kind === 'plan')
      return step.reason && says(OBJECTS, words.slice(0, 12)) ? line(t('The user refused {0}: {1}', name, reason)) : [];
    if (step.reason !== undefined)
      return statements.length > 0 || destroys ? line(t('The user refused {0}: {1}', name, reason)) : [];
    if (objects) return line(t('The user refused {0}, and then said: {1}', name, reason));
    return destroys ? line(t('The user refused {0}.', name)) : [];
  });
}

function nameOf(result: Result, root: string | undefined): string {
  const { name, action } = result.call;
  if (changesFile(action)) return t('an edit to {0}', codeSpan(relativePath(root, action.path).slice(0, 400)));
  if (action.kind === 'plan') {
    const title = quoted(titleOf(action.plan?.slice(0, 2000) ?? ''), 200);
    return title && t('the plan {0}', title);
  }
  if (action.kind === 'read') return t('reading {0}', codeSpan(relativePath(root, action.path).slice(0, 400)));
  if (action.kind !== 'shell') return t('a call of {0}', codeSpan(name.slice(0, 100)));
  const commands = commandsOf(result);
  const main = mainCommands(commands);
  return shownCommands(main.length > 0 ? main : commands, root);
}

function isSameCall(refused: Result, made: Result): boolean {
  const [a, b] = [refused.call.action, made.call.action];
  if (changesFile(a)) return changesFile(b) && a.path === b.path;
  if (a.kind === 'read') return b.kind === 'read' && a.path === b.path;
  if (a.kind !== 'shell') return refused.call.name === made.call.name;
  // A commit with another message is the same call.
  const gist = (result: Result): string[] =>
    mainCommands(commandsOf(result)).map(({ program, args }) =>
      [program, ...args.filter((arg) => !/\s/.test(arg))].join(' '),
    );
  const [wanted, ran] = [gist(refused), gist(made)];
  return wanted.length > 0 ? wanted.every((each) => ran.includes(each)) : b.kind === 'shell' && a.command === b.command;
}
