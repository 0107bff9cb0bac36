import { codeSpan, type Line } from '../../document/line';
import { t } from '../../l10n/t';
import { isWithin, relativePath } from '../../text/paths';
import { covers, type Scope } from './check-scope';
import { causeIn, CAUSES, CAUSES_IN_TESTS, foundNothing } from '../commands/errors';
import { changesByCommand } from '../work/file-changes';
import { lineAt, type Moment } from '../moment';
import { folderOf, printedBy, shownCommands, type Run } from '../commands/run';
import { TESTS_FAILED, verdictsOf } from './verdicts';

/** The last known result of a test, lint or build command. */
export interface CheckResult {
  at: Moment;
  shown: string;
  /** Where it ran, if not in the project's own folder. */
  folder: string | undefined;
  scopes: Scope[];
  hasPassed: boolean;
  cause: string | undefined;
  /** It failed before it reached any code, so a run from another folder takes its place. */
  isMisplaced: boolean;
  /** It failed, and has run again with a result that the record does not show. */
  wasRunAgain: boolean;
}

const MOST_KEPT = 16;
const PASSES_SHOWN = 4;
const FAILURES_SHOWN = 3;

/** The results after a run: it takes the place of those that it covers. */
export function withRun(before: CheckResult[], run: Run, at: Moment, root: string | undefined): CheckResult[] {
  let results = before;
  for (const { checks, result } of verdictsOf(run)) {
    const scopes = checks.map(({ scope }) => scope);
    const ranIn = checks[0] && folderOf(run, checks[0].command);
    const folder = ranIn && root && !isWithin(ranIn, root) ? relativePath(root, ranIn).slice(0, 300) : undefined;
    const isCovered = (old: CheckResult): boolean =>
      old.scopes.some((each) =>
        scopes.some((own) => covers(own, each) || (old.isMisplaced && old.folder !== folder && own.tool === each.tool)),
      );
    if (result === 'silent' || result === 'unknown') {
      const open = results.filter((old) => !old.hasPassed && isCovered(old));
      for (const old of open) Object.assign(old, { wasRunAgain: true, cause: undefined });
      if (result === 'silent') results = results.filter((old) => !open.includes(old));
      continue;
    }
    const hasPassed = result === 'passed';
    const isDisproved = (old: CheckResult): boolean =>
      !hasPassed && old.hasPassed && old.scopes.some((each) => scopes.some((own) => covers(each, own)));
    const commands = checks.map(({ command }) => ({ ...command, then: '&&' as const }));
    results = results.filter((old) => !isCovered(old) && !isDisproved(old)).slice(1 - MOST_KEPT);
    const after = run.commands.slice(run.commands.findLastIndex((each) => each === checks.at(-1)?.command) + 1);
    const precedesEdit = after.some((command) => changesByCommand(run, command).length > 0);
    results.push({
      at: precedesEdit ? { ...at, order: at.order - 1 } : at,
      shown: shownCommands(commands, root),
      folder,
      scopes,
      hasPassed,
      cause: hasPassed ? undefined : causeOf(printedBy(run), root),
      isMisplaced: !hasPassed && foundNothing(printedBy(run)),
      wasRunAgain: false,
    });
  }
  return results;
}

function causeOf(printed: string, root: string | undefined): string | undefined {
  return causeIn(printed, root, TESTS_FAILED.test(printed) ? CAUSES_IN_TESTS : CAUSES);
}

/** `editedAt` is the order of the latest edit. */
export function passedChecks(results: CheckResult[], editedAt: number): { at: Moment; text: string }[] {
  return results
    .filter(({ hasPassed }) => hasPassed)
    .slice(-PASSES_SHOWN)
    .map((result) => {
      const [{ at }, name] = [result, nameOf(result)];
      return {
        at,
        text: at.order < editedAt ? t('{0} passed, before the latest edits.', name) : t('{0} passed.', name),
      };
    });
}

export function failingChecks(results: CheckResult[], editedAt: number): Line[] {
  return results
    .filter(({ hasPassed }) => !hasPassed)
    .slice(-FAILURES_SHOWN)
    .reverse()
    .map((result) => {
      const failure = failureOf(result, editedAt);
      return lineAt(result.at, 'pending', 'seen', result.cause ? `${failure}: ${result.cause}` : `${failure}.`);
    });
}

function failureOf(result: CheckResult, editedAt: number): string {
  const name = nameOf(result);
  if (result.wasRunAgain) return t('{0} failed, and was run again with a result that is not recorded', name);
  if (result.at.order < editedAt) return t('{0} failed when it last ran, before the latest edits', name);
  return t('{0} failed when it last ran', name);
}

function nameOf({ shown, folder }: CheckResult): string {
  return folder === undefined ? shown : t('{0} (in {1})', shown, codeSpan(folder));
}
