import type { Line } from '../document/line';
import { t } from '../l10n/t';
import { changesFile } from '../transcript/tools';
import { causeIn, OBSTACLE, SLIP } from './errors';
import { entriesAfter, until, type Entry } from './history';
import { lineAt } from './moment';
import { commandsOf, mainCommands, printedBy, sharesExit, shownCommands, type Run } from './run';
import { operandsOf, type Command } from './shell';
import { verdictsOf } from './verdicts';

/** Another way is found within this many commands, not counting those that only look around. */
const PATIENCE = 4;
/** A throwaway script, and work that is expected to stop halfway. */
const NO_LESSON =
  /^(?:python[\d.]*|node|ruby) (?:-[ce]? |<<)|^git (?:merge|rebase|cherry-pick|stash|pull) |^gh (?:pr checks|run) /;

interface Failure {
  commands: Command[];
  /** How it failed, as the end of a sentence that begins with the command. */
  describe: (shown: string) => string;
  /** It is worth knowing even if no other way was found. */
  standsAlone: boolean;
}

/** Commands that cannot work here, each beside the one that worked. */
export function failedCommands(history: Entry[], root: string | undefined): Line[] {
  const lines = new Map<string, Line & { hasRemedy: boolean }>();
  for (const entry of history) {
    const failure = failureAt(entry, root);
    if (!failure) continue;
    const later = entriesAfter(history, entry);
    const worked = later.flatMap(({ run }) => (run && hasRun(run) ? [mainCommands(run.commands)] : []));
    const isSame = (command: Command): boolean => worked.flat().some((other) => gistOf(other) === gistOf(command));
    const remedy = remedyIn(later, failure);
    if (remedy ? isTypo(failure.commands, remedy) : !failure.standsAlone) continue;
    const culprits = remedy ? failure.commands.filter((command) => isVariant(command, remedy)) : failure.commands;
    if (culprits.every(isSame)) continue;

    const text = failure.describe(shownCommands(culprits, root));
    // One program that gives one error is one dead end, whatever its arguments.
    const key = failure.describe(culprits[0]?.program ?? '');
    const whole = remedy ? `${text} ${t('Then {0} worked.', shownCommands([remedy], root))}` : text;
    if (remedy || !lines.get(key)?.hasRemedy)
      lines.set(key, { ...lineAt(entry.at, 'doNotRepeat', 'seen', whole), hasRemedy: !!remedy });
  }
  return [...lines.values()].map(({ section, text, source, line, time }) => ({ section, text, source, line, time }));
}

function failureAt({ step, run }: Entry, root: string | undefined): Failure | undefined {
  if (step.kind !== 'toolResult') return undefined;
  if (step.notRun === 'hook' || step.notRun === 'denied') {
    // A hook's message is left out: it gives orders, and they are not the user's.
    const commands = mainCommands(commandsOf(step));
    const isHook = step.notRun === 'hook';
    const describe = (shown: string): string =>
      isHook ? t('A hook blocked {0}.', shown) : t('{0} was not allowed to run.', shown);
    return commands.length > 0 ? { commands, describe, standsAlone: true } : undefined;
  }
  if (!run || !mayHaveFailed(run)) return undefined;
  const printed = printedBy(run);
  const main = mainCommands(run.commands);
  if (main.length === 0 || main.some(({ text }) => NO_LESSON.test(`${text} `))) return undefined;
  if (verdictsOf(run).some(({ result }) => result === 'failed')) return undefined;

  const obstacle = causeIn(printed, root, [OBSTACLE]);
  const cause = obstacle ?? causeIn(printed, root);
  if (cause === undefined || SLIP.test(cause)) return undefined;
  const named = main.filter(({ program }) => cause.includes(program));
  const describe = (shown: string): string => t('{0} failed: {1}', shown, cause);
  return { commands: named.length > 0 ? named : main, describe, standsAlone: obstacle !== undefined };
}

/** A pipe hides the exit code, but not a short complaint. */
function mayHaveFailed({ exit, output, commands }: Run): boolean {
  return (
    exit === 'failed' || (output.length < 400 && commands.some(({ then }) => then === '|') && OBSTACLE.test(output))
  );
}

function hasRun(run: Run): boolean {
  return run.exit === 'ok' && !mayHaveFailed(run);
}

/** The other form of a failed command that worked soon after. After an edit, it may be the edit that helped. */
function remedyIn(later: Entry[], { commands }: Failure): Command | undefined {
  const soon = until(later, (step) => step.kind === 'toolResult' && changesFile(step.call.action));
  const runs = soon
    .flatMap(({ run }) => (run && mainCommands(run.commands).length > 0 ? [run] : []))
    .slice(0, PATIENCE);
  const isNew = (other: Command): boolean => commands.every((command) => gistOf(command) !== gistOf(other));
  return runs
    .flatMap((run) => mainCommands(run.commands).filter((command) => hasWorked(run, command)))
    .find((other) => isNew(other) && commands.some((command) => isVariant(command, other)));
}

function hasWorked(run: Run, command: Command): boolean {
  const verdict = verdictsOf(run).find(({ checks }) => checks.some((check) => check.command === command));
  return verdict ? verdict.result === 'passed' : run.exit === 'ok' && sharesExit(run, command);
}

/** A command as typed, without its messages. */
function gistOf({ text }: Command): string {
  return text.replace(/"[^]*"|'[^]*'/, (inner) => (/^.\S*.$/.test(inner) ? inner : '""'));
}

/** Whether a command does the same job another way: most of its words are the same, and it is no mere query. */
function isVariant(failed: Command, other: Command): boolean {
  const wordsOf = (command: Command): Set<string> =>
    new Set(
      gistOf(command)
        .toLowerCase()
        .match(/[a-z\d]{2,}/g),
    );
  const [own, others] = [wordsOf(failed), wordsOf(other)];
  const shared = [...own].filter((word) => others.has(word)).length;
  const [action, otherAction] = [operandsOf(failed)[0] ?? '', operandsOf(other)[0] ?? ''];
  const isOtherJob =
    failed.program === other.program && /^[a-z]+$/.test(action) && action !== otherAction && !others.has(action);
  const isQuery = other.args.some(
    (arg) => /^(?:--help|--version|install|view|list)$/.test(arg) && !failed.args.includes(arg),
  );
  return !isOtherJob && !isQuery && shared * 2 >= own.size && shared * 3 >= others.size;
}

/** The same letters in another order, or all but one inside a word. `python` and `python3` are two programs. */
function isTypo(failed: Command[], { text }: Command): boolean {
  const letters = (typed: string): string => (typed.match(/[^\d\s]/g) ?? []).sort().join('');
  return failed.some((command) => {
    const [a, b] = [letters(command.text), letters(text)];
    const [short, long] = a.length < b.length ? [a, b] : [b, a];
    const isDigitsOnly = command.text.replace(/\d/g, '') === text.replace(/\d/g, '');
    const isOneMore =
      long.length === short.length + 1 &&
      Array.from(long, (_, at) => long.slice(0, at) + long.slice(at + 1)).includes(short);
    return !isDigitsOnly && long.length < 200 && (a === b || (isOneMore && !/^p?npm /.test(text)));
  });
}
