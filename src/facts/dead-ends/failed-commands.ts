import type { Line } from '../../document/line';
import { t } from '../../l10n/t';
import { changesFile } from '../../transcript/tools';
import { causeIn, CAUSES, OBSTACLE, SLIP } from '../commands/errors';
import { entriesAfter, until, type Entry } from './history';
import { lineAt } from '../moment';
import { commandsOf, mainCommands, printedBy, sharesExit, shownCommands, type Run } from '../commands/run';
import { operandsOf, type Command } from '../commands/shell';
import { verdictsOf } from '../checks/verdicts';

/** Another way is found within this many commands, not counting those that only look around. */
const PATIENCE = 4;
/** A throwaway script, and work that is expected to stop halfway. */
const NO_LESSON = /^(?:python[\d.]*|node|ruby) -[ce]? |^git (?:merge|rebase|cherry-pick|stash|pull) /;
/** A guess at a program's commands is a slip, unless another form of it worked. */
const GUESS = /(?:unknown|unrecogni[sz]ed|no such) (?:sub)?command|--(?:help|version)`/i;
const QUERY = /^(?:--help|--version|install|view|list)$/;

interface Failure {
  commands: Command[];
  /** How it failed, as a sentence about the command. */
  describe: (shown: string) => string;
  /** The surroundings stopped it, so it is worth knowing even if no other way was found. */
  isObstacle: boolean;
  hasCause: boolean;
}

/** Commands that cannot work here, each beside the one that worked. */
export function failedCommands(history: Entry[], root: string | undefined): Line[] {
  const [alone, remedied] = [new Map<string, Line>(), new Map<string, Line>()];
  for (const entry of history) {
    const failure = failureAt(entry, root);
    if (!failure) continue;
    const later = entriesAfter(history, entry);
    const soon = workedSoon(later, failure);
    const remedy = remedyAmong(soon, failure);
    const commands = remedy ? [remedy.failed] : failure.commands;
    const isInstalled = soon.some(
      ({ args }) => /^(?:install|i|ci|add|sync|login)$/.test(args[0] ?? '') || args[1] === 'login',
    );
    if (!remedy && (!failure.isObstacle || isInstalled)) continue;
    const next = later.flatMap(({ run }) => run?.commands ?? []).slice(0, PATIENCE);
    if (commands.some((failed) => next.some((other) => isTypo(failed, other)))) continue;
    if (commands.every((command) => workedLater(command, later))) continue;

    // One program that gives one error is one dead end, whatever its arguments.
    const key = failure.describe(commands[0]?.program ?? '');
    const [shown, worked] = [shownCommands(commands, root), remedy && shownCommands([remedy.worked], root)];
    const text = worked ? `${failure.describe(shown)} ${t('Then {0} worked.', worked)}` : failure.describe(shown);
    const isTelling = worked ? worked !== shown : !GUESS.test(text);
    if (isTelling) (remedy ? remedied : alone).set(key, lineAt(entry.at, 'doNotRepeat', 'seen', text));
  }
  return [...new Map([...alone, ...remedied]).values()];
}

function failureAt({ step, run }: Entry, root: string | undefined): Failure | undefined {
  if (step.kind !== 'toolResult') return undefined;
  if (step.notRun === 'hook' || step.notRun === 'denied') {
    // A hook's message is left out: it gives orders, and they are not the user's.
    const commands = mainCommands(commandsOf(step));
    const describe = (shown: string): string =>
      step.notRun === 'hook' ? t('A hook blocked {0}.', shown) : t('{0} was not allowed to run.', shown);
    return commands.length > 0 ? { commands, describe, isObstacle: true, hasCause: true } : undefined;
  }
  if (!run || !hasFailed(run)) return undefined;
  const main = mainCommands(run.commands);
  if (main.length === 0 || main.some(({ program, args }) => NO_LESSON.test(`${program} ${args[0] ?? '-'} `)))
    return undefined;
  if (verdictsOf(run).some(({ result }) => result === 'failed')) return undefined;

  const printed = printedBy(run);
  const obstacle = causeIn(printed, root, [OBSTACLE]);
  const cause = obstacle ?? causeIn(printed, root, CAUSES);
  const isAboutItsLog = main.some(({ output }) => output !== undefined && cause?.includes(output));
  if (SLIP.test(cause ?? printed) || isAboutItsLog) return undefined;
  const named = main.filter(({ program }) => cause?.includes(program));
  return {
    commands: named.length > 0 ? named : main,
    describe: (shown) => (cause ? t('{0} failed: {1}', shown, cause) : t('{0} failed.', shown)),
    isObstacle: obstacle !== undefined,
    hasCause: cause !== undefined,
  };
}

/** A pipe hides the exit code, but not a complaint at the start of the output. */
function hasFailed({ exit, output, commands }: Run): boolean {
  if (exit === 'failed') return true;
  const isHidden = commands.some(({ then }) => then === '|') && mainCommands(commands).length === 1;
  return isHidden && /^.{0,80}(?:error|not found)/im.test(output.slice(0, 300)) && OBSTACLE.test(output.slice(0, 300));
}

/** What is known to have worked soon after. After an edit, it may be the edit that helped. */
function workedSoon(later: Entry[], { isObstacle }: Failure): Command[] {
  const soon = until(later, (step) => !isObstacle && step.kind === 'toolResult' && changesFile(step.call.action));
  const runs = soon.flatMap(({ run }) => (run && mainCommands(run.commands).length > 0 ? [run] : []));
  return runs.slice(0, PATIENCE).flatMap((run) => {
    const passed = verdictsOf(run).flatMap(({ result, checks }) => (result === 'passed' ? checks : []));
    const hasWorked = (command: Command): boolean =>
      (run.exit === 'ok' && sharesExit(run, command)) || passed.some((check) => check.command === command);
    return mainCommands(run.commands).filter(hasWorked);
  });
}

function workedLater(command: Command, later: Entry[]): boolean {
  const isSame = (other: Command): boolean => other.program === command.program && gistOf(other) === gistOf(command);
  return later.some(({ run }) => run?.commands.some(isSame) && !hasFailed(run));
}

/** The command that is most like a failed one. With no cause known, it must be the same with more options. */
function remedyAmong(soon: Command[], failure: Failure): { failed: Command; worked: Command } | undefined {
  const pairs = failure.commands
    .slice(-PATIENCE)
    .flatMap((failed) => soon.slice(0, 20).map((worked) => ({ failed, worked, likeness: likenessOf(failed, worked) })));
  const least = failure.hasCause ? 0.5 : 1;
  return pairs.filter(({ likeness }) => likeness >= least).sort((a, b) => b.likeness - a.likeness)[0];
}

/** How much of a failed command another one keeps, if it does the same job and is no mere query. */
function likenessOf(failed: Command, other: Command): number {
  const wordsOf = (command: Command): Set<string> =>
    new Set(
      gistOf(command)
        .toLowerCase()
        .match(/[a-z\d]{2,}/g),
    );
  const [own, others] = [wordsOf(failed), wordsOf(other)];
  const shared = [...own].filter((word) => others.has(word)).length;
  const action = operandsOf(failed)[0] ?? '';
  const isOtherJob = failed.program === other.program && /^[a-z]+$/.test(action) && !others.has(action);
  const isQuery = other.args.some((arg) => QUERY.test(arg) && !failed.args.includes(arg));
  const [options = [], otherOptions = []] = [failed, other].map(({ args }) =>
    args.filter((arg) => arg.startsWith('-')),
  );
  const hasOtherOptions =
    options.length > 0 && otherOptions.length > 0 && !options.some((each) => otherOptions.includes(each));
  const isUnlike =
    isOtherJob || isQuery || hasOtherOptions || shared * 3 < others.size || gistOf(failed) === gistOf(other);
  // `python` and `python3` share no word, but are given the same.
  const isOtherProgram = failed.args.length > 0 && failed.args.join() === other.args.join();
  return isUnlike ? 0 : Math.max(shared / own.size, isOtherProgram ? 0.5 : 0);
}

/** A command as typed, without its messages. */
function gistOf({ text }: Command): string {
  return text.replace(/"(?:[^"\\]|\\[^])*"|'[^']*'/g, (quoted) =>
    /\s/.test(quoted) && !/^.\w+=/.test(quoted) ? '""' : quoted,
  );
}

/** The same letters in another order, or one letter lost inside a word. */
function isTypo({ text: failed }: Command, { text: worked }: Command): boolean {
  if (failed === worked || Math.abs(failed.length - worked.length) > 1) return false;
  const letters = (text: string): string => text.split('').sort().join('');
  let at = 0;
  while (at < failed.length && failed[at] === worked[at]) at++;
  const isOneLost = worked.slice(at + 1) === failed.slice(at) && /^[a-z]{2}$/.test(worked.slice(at - 1, at + 1));
  return isOneLost || letters(failed) === letters(worked);
}
