import type { Item } from '../../document/summary';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import { rememberLast } from '../../text/remember-last';
import type { EventOf } from '../../transcript/events';
import { ERROR_CHARS, errorIn, isCheck, stepsOf } from '../reading/commands';
import type { Log, Logs } from '../reading/log';

/** A pipe to `tail` hides the exit code, so the output is read too. */
const FAILURE = / (?<=[1-9]\d{0,5} )(?:failed|failing|errors?\b|fail\b)|\bFAIL(?:ED)?\b|error TS\d|npm ERR!|npm error/;
const TALLY = /\b(\d{1,6}) (?:tests? )?pass(?:ed|ing)?\b/g;
const COULD_NOT_RUN =
  /command not found|unrecognized|(?:bad|unknown) option|missing script|no such file|directory not found|hook error|<tool_use_error>/i;
const BACKGROUND = 'Command running in background';
const END_CHARS = 600;
/** Older checks than the last few say little about the present. */
const SHOWN = 3;
const CHECKS_WEIGHED = 16;
const RUNS_WEIGHED = 200;

interface Run {
  command: string;
  hasPassed: boolean;
  /** How many tests passed, or the error. */
  detail: string | undefined;
  time: string | undefined;
}

/** Tests, linters and builds, by how each ended when it last ran. */
export class Checks {
  private readonly runs: Log<Run>;
  /** One check is often run many times in a row. */
  private readonly checksIn = rememberLast(checksIn);

  constructor(logs: Logs) {
    this.runs = logs.open();
  }

  see({ call: { action }, outcome, output, at: { line, timestamp } }: EventOf<'toolResult'>): void {
    if (action.kind !== 'shell' || (outcome !== 'ok' && outcome !== 'failed')) return;
    const command = this.checksIn(action.command);
    if (command === '') return;
    if (output.slice(0, BACKGROUND.length) === BACKGROUND) return;
    const end = output.slice(-END_CHARS);
    const hasPassed = outcome === 'ok' && !FAILURE.test(end);
    if (!hasPassed && COULD_NOT_RUN.test(output.slice(0, 200))) return;
    const tally = hasPassed && end.includes(' pass') ? [...end.matchAll(TALLY)].at(-1)?.[1] : undefined;
    this.runs.push({
      command,
      hasPassed,
      detail: hasPassed ? tally : errorIn(output.slice(0, ERROR_CHARS)),
      time: timestamp,
      line,
    });
  }

  get passedAt(): number {
    return this.runs.findLast(({ hasPassed }) => hasPassed)?.line ?? 0;
  }

  /** `editedAt` is the line of the last edit. */
  passed(editedAt: number): Item[] {
    return this.latest(true).map(({ command, detail, line }) => {
      const check = detail ? t('`{0}` (tests: {1})', command, detail) : `\`${command}\``;
      return {
        text: line < editedAt ? t('{0} passed, before the latest edits.', check) : t('{0} passed.', check),
        line,
      };
    });
  }

  failing(): Item[] {
    return this.latest(false).map(({ command, detail, time, line }) => ({
      text: detail
        ? t('`{0}` failed when it last ran: {1}', command, detail)
        : t('`{0}` failed when it last ran.', command),
      line,
      confirmedAt: time,
    }));
  }

  private latest(hasPassed: boolean): Log<Run> {
    const later: Log<Run> = [];
    const lastOfEach = new Map(this.runs.slice(-RUNS_WEIGHED).map((run) => [run.command, run]));
    for (const run of [...lastOfEach.values()].sort((a, b) => b.line - a.line).slice(0, CHECKS_WEIGHED))
      if (!later.some((each) => covers(each, run))) later.push(run);
    return later
      .filter((run) => run.hasPassed === hasPassed)
      .slice(0, SHOWN)
      .reverse();
  }
}

function checksIn(command: string): string {
  const checks = stepsOf(command).filter(isCheck);
  return checks.length === 0 ? '' : excerpt(checks.map((step) => step.split(' |')[0]).join(' && '), 120);
}

/** `lint lib test` is within `lint lib src test`, but a bare `npm test` is not within `npm test tax`. */
function isWithin(step: string, wider: string): boolean {
  const [own, words] = [step.split(' '), wider.split(' ')];
  return own[0] === words[0] && own.at(-1) === words.at(-1) && own.every((word) => words.includes(word));
}

/** A run settles an earlier one of the same check, and a pass also settles a narrower one. */
function covers(later: Run, earlier: Run): boolean {
  const stepsIn = ({ command }: Run): string[] =>
    command.replace(/ -[\w-]+(?= |$)| \.\/\.\.\.|["']|(?<= )\S*\/(?=\w+\.\w)/g, '').split(' && ');
  const isRunAgain = (step: string): boolean =>
    stepsIn(later).some(
      (other) =>
        step === other ||
        (later.hasPassed && (step.startsWith(other) || isWithin(step, other))) ||
        (!later.hasPassed && other.startsWith(step)),
    );
  return stepsIn(earlier).some(isRunAgain);
}
