import { countLines } from '../../text/excerpt';
import { scopeOf, type CheckKind, type Scope } from './check-scope';
import { causeIn, CAUSES, OBSTACLE, SLIP } from '../commands/errors';
import { folderOf, mainCommands, printedBy, sharesExit, type Run } from '../commands/run';
import { gitArgs, type Command } from '../commands/shell';

interface Check {
  command: Command;
  scope: Scope;
}

/** How checks ended. Several stand together when one of them failed and the record does not say which. */
export interface Verdict {
  checks: Check[];
  /** `silent`: the result is not known, but nothing at all was printed. */
  result: 'passed' | 'failed' | 'silent' | 'unknown';
}

export const TESTS_FAILED =
  /\b[1-9]\d{0,5} (?:tests? )?(?:failed|failing|fail\b|failures?\b)|^[ \t]{0,8}(?:--- )?FAIL(?:ED|URES)?\b|TEST FAILED|^not ok |\b(?:[Ff]ail(?:ed|ures)?): {0,8}[1-9]|^[#ℹ] fail [1-9]/m;
const OTHER_FAILED =
  /\b[1-9]\d{0,5} (?:errors?\b|issues?:)|BUILD FAIL|[Bb]uild (?:failed|FAILED)|Failed to compile|error(?: [A-Z]{2,4}|\[E)\d|could not compile|\d: error:|\.go:\d{1,6}:\d{1,4}: |npm (?:ERR!|error)|ELIFECYCLE|ERR_PNPM|ERROR task failed|make(?:\[\d\])?: \*\*\*|(?:exited with|failed with exit) code [1-9]/;
/** A test that passes may log this too. */
const ERROR = /^.{0,60}(?:\berror:|Error:|\bERROR\b|\bpanic:|Traceback \()/m;
const PASSED: Record<CheckKind, RegExp> = {
  test: /\b[1-9]\d{0,5} (?:tests? )?pass(?:ed|ing)?\b|^ok {1,2}\t|^ 0 fail$|^[#ℹ] fail 0|TEST SUCCEEDED|BUILD SUCCESS|^OK(?: \(|$)|Passed!|Tests Passed: [1-9]|, 0 failures|All tests passed/m,
  lint: /^0 issues|All checks passed|No issues found|No ESLint warnings or errors/m,
  types: /\b0 errors|Success: no issues/,
  build: /BUILD SUCCE|Build (?:succeeded|complete)|✓ built in|^ {0,8}Finished .{0,80}target/m,
  all: /BUILD SUCCESS/,
};
const CUT_SHORT = /^Exit code (?:124|13[07]|143)\b|Command timed out|\[Request interrupted/;
const IN_CODE = /\.\w{1,6}[:(](?!1:1)\d{1,6}[:,]\d/;
const NO_TESTS = /no tests (?:ran|collected|found)|No test files found|\d deselected in /i;

/** How the checks of a shell line ended. One that could not run has no verdict. */
export function verdictsOf(run: Run): Verdict[] {
  const checks = run.commands.flatMap((command) => {
    const scope = scopeOf(command, () => folderOf(run, command));
    return scope ? [{ command, scope }] : [];
  });
  // After a stash, a check runs on other code than the work.
  if (checks.length === 0 || run.commands.some((command) => /^stash,?(?!.*pop)/.test(gitArgs(command).join())))
    return [];
  const printed = printedBy(run);
  const hasFailure = TESTS_FAILED.test(printed) || OTHER_FAILED.test(printed);

  const passed = checks.filter(({ command }) => exitOf(run, command, printed) === 'ok');
  const rest = checks.filter((check) => !passed.includes(check));
  const verdicts = passed.map((check): Verdict => ({ checks: [check], result: 'passed' }));
  if (rest.length === 0 || CUT_SHORT.test(run.output) || couldNotRun(printed)) return verdicts;

  const exited = rest.filter(({ command }) => exitOf(run, command, printed) === 'failed');
  const isAlone = mainCommands(run.commands).length === checks.length;
  const hasPassMark = rest.some(({ scope }) => PASSED[scope.kind].test(printed));
  if (exited.length > 0 || hasFailure || (isAlone && !hasPassMark && ERROR.test(printed))) {
    if (exited.length === 0 && !isAlone && !isPlausible(rest, printed)) return verdicts;
    return [...verdicts, { checks: suspects(exited.length > 0 ? exited : rest, printed), result: 'failed' }];
  }
  return verdicts.concat(
    rest.map((check): Verdict => {
      const isTheOnly = rest.filter(({ scope }) => scope.kind === check.scope.kind).length === 1;
      const isSeen = run.exit !== 'failed' && isTheOnly && showsPass(run, check, printed);
      return { checks: [check], result: isSeen ? 'passed' : printed === '' ? 'silent' : 'unknown' };
    }),
  );
}

function couldNotRun(printed: string): boolean {
  if (TESTS_FAILED.test(printed)) return false;
  const complaint = countLines(printed) < 20 ? printed : (causeIn(printed, undefined, CAUSES) ?? '');
  return [OBSTACLE, SLIP, NO_TESTS].some((pattern) => pattern.test(complaint)) && !IN_CODE.test(complaint);
}

/** A command's own exit, where the line's exit code or an `echo $?` gives it. */
function exitOf(run: Run, command: Command, printed: string): Run['exit'] {
  const { commands } = run;
  const at = commands.indexOf(command);
  const next = commands[at + 1];
  const template = command.then === ';' && next?.program === 'echo' ? next.args.join(' ') : '';
  const [label = '', tail] = template.split(/\$\?|\$LASTEXITCODE/);
  if (tail !== undefined) {
    const echoes = printed.split('\n').filter((line) => line.startsWith(label) && line.endsWith(tail));
    const codes = echoes
      .map((line) => line.slice(label.length, line.length - tail.length))
      .filter((code) => /^\d+$/.test(code));
    if (codes.length === 1) return codes[0] === '0' ? 'ok' : 'failed';
  }
  if (!sharesExit(run, command)) return 'unknown';
  if (run.exit !== 'failed') return run.exit;
  // The failure may be that of any other command in the chain.
  const others = commands.filter((other, index) => other !== command && (index > at || other.then === '&&'));
  const isCheck = (other: Command): boolean => scopeOf(other, () => undefined) !== undefined;
  const suspected = others.filter(
    (other) => !isCheck(other) && !/^(?:cd|echo|export|source|set|tail|tee)$/.test(other.program),
  );
  return suspected.length === 0 ? 'failed' : 'unknown';
}

/** Whether a failure in the output can be that of these checks, and not of a command beside them. */
function isPlausible(checks: Check[], printed: string): boolean {
  return OTHER_FAILED.test(printed) || checks.some(({ scope }) => scope.kind === 'test' || scope.kind === 'all');
}

function suspects(checks: Check[], printed: string): Check[] {
  const didTestsFail = TESTS_FAILED.test(printed);
  const likely = checks.filter(({ scope: { kind } }) =>
    didTestsFail ? kind === 'test' || kind === 'all' : kind !== 'test' && !PASSED[kind].test(printed),
  );
  return likely.length > 0 ? likely : checks;
}

/** Whether the tool's own closing verdict is in the output, where no filter could have taken a failure out. */
function showsPass({ commands }: Run, { command, scope }: Check, printed: string): boolean {
  const pipeline = commands.slice(commands.indexOf(command));
  const filters = pipeline.slice(1, pipeline.findIndex(({ then }) => then !== '|') + 1);
  const readers = command.output === undefined ? filters : pipeline.slice(1);
  const hidesNothing = ({ program, text }: Command): boolean => {
    if (program === 'head' || /-First\b/i.test(text)) return countLines(printed) < Number(/\d+/.exec(text)?.[0] ?? 10);
    if (/grep$|^rg$|^select-string$/.test(program)) return /fail|error|BUILD/i.test(text) && !/ -\w*v/.test(text);
    return /^(?:tail|tee|cat|echo|select-object|out-string|xcpretty|xcbeautify)$/.test(program);
  };
  const lines = printed.split('\n');
  const mark = lines.findLastIndex((line) => PASSED[scope.kind].test(line));
  return mark !== -1 && readers.every(hidesNothing) && !ERROR.test(lines.slice(mark).join('\n'));
}
