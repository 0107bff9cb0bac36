import { codeSpan, type Line } from '../../document/line';
import { t } from '../../l10n/t';
import { relativePath } from '../../text/paths';
import type { EventOf } from '../../transcript/events';
import { changesFile } from '../../transcript/tools';
import { NOT_YET, OBJECTS } from '../../words/lexicon/progress';
import { says } from '../../words/phrases';
import { sentencesOf } from '../../words/sentences';
import { entriesAfter, until, type Entry } from './history';
import { lineAt } from '../moment';
import { quoted, withPlace } from '../quoting';
import { titleOf } from '../pending/replies';
import { commandsOf, mainCommands, shownCommands } from '../commands/run';

type Result = EventOf<'toolResult'>;

const REASON_CHARS = 1000;
const NEXT_CHARS = 300;
const DESTROYS = /^(?:sudo|rm|chmod|kill\w*|pkill|Remove-Item) |--(?:hard|force)\b| -delete\b|\b(?:drop|truncate)\b/i;

const HANDS_IN = /^(?:git (?:-C \S+ )?(?:commit|push)|gh (?:pr|issue)) ?/;

/** The calls that the user refused, with their reason. One that was only put off or amended is no dead end. */
export function refusals(history: Entry[], root: string | undefined): Line[] {
  return history.flatMap((entry) => {
    const { step, at } = entry;
    if (step.kind !== 'toolResult' || step.outcome !== 'refused') return [];
    const later = entriesAfter(history, entry);
    const pause = until(later, ({ kind }) => kind === 'toolResult' || kind === 'reply');
    const [next] = pause.flatMap((each) => (each.step.kind === 'message' ? [each.step] : []));
    const words = step.reason ?? next?.words ?? '';
    const name = isDeadEnd(step, words.slice(0, 2000), later) ? nameOf(step, root) : '';
    if (name === '') return [];

    // Of a long next message, only the opening is likely to be about the call.
    const opening = step.reason ?? (words.length > NEXT_CHARS ? (sentencesOf(words.slice(0, 2000))[0] ?? '') : words);
    const quote = quoted(opening, REASON_CHARS);
    const text =
      step.reason !== undefined
        ? t('The user refused {0}: {1}', name, withPlace(quote, at.line))
        : next && quote
          ? t(
              'The user refused {0}, and then said: {1}',
              name,
              withPlace(quote, next.at.line, next.hasPaste || opening !== words),
            )
          : t('The user refused {0}.', name);
    return [lineAt(at, 'doNotRepeat', 'seen', text)];
  });
}

/** `words` are the reason, or else the user's next message. */
function isDeadEnd(refused: Result, words: string, later: Entry[]): boolean {
  const { action } = refused.call;
  const hasReason = refused.reason !== undefined;
  const sentences = sentencesOf(words);
  const isStatement = (sentence: string): boolean => !/[?？]/.test(sentence);
  const opening = sentences.slice(0, isStatement(sentences[0] ?? '') ? 2 : 0).filter(isStatement);
  const objects = opening.some((sentence) => says(OBJECTS, sentence));
  const isFinal = objects && !says(NOT_YET, words);
  const wentThrough = later.some(
    ({ step }) => step.kind === 'toolResult' && step.outcome === 'ok' && isSameCall(refused, step),
  );

  if (action.kind === 'ask') return false;
  // Most plans are sent back with an amendment. Only an opening "no" closes the path.
  if (action.kind === 'plan') return hasReason && says(OBJECTS, words.slice(0, 12));
  if (changesFile(action)) return wentThrough ? isFinal : hasReason || objects;
  if (wentThrough) return false;
  const commands = mainCommands(commandsOf(refused));
  if (commands.some(({ text }) => DESTROYS.test(text))) return true;
  if (commands.some(({ text }) => HANDS_IN.test(text))) return isFinal;
  return hasReason ? sentences.some(isStatement) : isFinal && commands.length > 0;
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
