import { detached } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import { bare, ERROR_WORDS, errorIn, gistOf, isCheck, stepsOf } from '../reading/commands';
import { retraction, type Finding } from './finding';
import type { Log } from '../reading/log';

/** Errors that come from the surroundings, and so will come again. */
const OBSTACLE =
  /command not found|not recognized as|(?:unrecognized|unknown|invalid|no such) (?:sub)?(?:command|option|flag|argument)|missing script|permission denied|not permitted|hook error|blocked|refusing to|unauthorized|not (?:installed|supported)|externally-managed|ERESOLVE/i;
/** Commands that only look around, or run a throwaway script: their failure is an answer or a slip. */
const PROBE =
  /^(?:ls|cat|grep|rg|find|head|tail|test|\[|which|wc|diff|stat|sed|awk|jq|lsof|ps|kill|pkill|for|if|(?:python3?|node) -[ce]|git (?:log|show|diff|status|grep|branch)|gh pr checks)(?:\s|$)/;
const SLIP =
  /no such file|directory not found|did not match any|no matches found|syntax error|unexpected (?:EOF|token)|did you mean|most similar/i;
/** A pipe hides the exit code, but not these. */
const HIDDEN_FAILURE =
  /^.{0,100}(?:command not found|(?:unrecognized|unknown) (?:sub)?(?:command|option|flag)|missing script)/i;
/** A check that ran and found something, which is its job. */
const VERDICT = /\d (?:failed|failing|errors?\b|problems?\b)|\bFAIL|assert|expected|\.\w{1,5}[:(]\d|[✗✕✖]/i;
/** A replacement comes within this many commands. */
const PATIENCE = 3;
const TYPED_CHARS = 300;

interface Failure {
  typed: string;
  gist: string;
  words: string[];
  error: string;
  isObstacle: boolean;
  commandsSince: number;
}

/** Commands that cannot work here, and commands that failed where another form then worked. */
export class Failures {
  private recent: Failure[] = [];
  /** The gist of each noted command, by its start as it was typed. */
  private readonly noted = new Map<string, string>();
  private readonly gistByError = new Map<string, string>();

  constructor(private readonly findings: Log<Finding>) {}

  forgetRecent(): void {
    this.recent = [];
  }

  see({ call: { action }, outcome, text, at: { line } }: EventOf<'toolResult'>): void {
    // After an edit, it is the edit that made the next command work.
    if (action.kind === 'edit' || action.kind === 'write') this.recent = this.recent.filter((each) => each.isObstacle);
    if (action.kind !== 'shell') return;
    const isHidden = outcome === 'ok' && text.length < 600 && action.command.includes('|') && HIDDEN_FAILURE.test(text);
    if (outcome === 'failed' || isHidden) this.fail(action.command, text, line);
    else if (outcome === 'ok' && this.recent.length + this.noted.size > 0) this.succeed(action.command, line);
  }

  private fail(command: string, output: string, line: number): void {
    const steps = stepsOf(command);
    if (steps.every((step) => PROBE.test(bare(step))) || output.startsWith('<tool_use_error>')) return;
    const isObstacle = OBSTACLE.test(output.slice(0, 600));
    const error = errorIn(output, isObstacle ? OBSTACLE : undefined);
    if (!error || SLIP.test(error)) return;
    if (!isObstacle && (!ERROR_WORDS.test(error) || (steps.some(isCheck) && VERDICT.test(output.slice(0, 4_000)))))
      return;
    const gist = gistOf(command);
    const typed = detached(command.slice(0, TYPED_CHARS));
    const failure = { typed, gist, words: wordsOf(gist), error, isObstacle, commandsSince: 0 };
    this.recent = [...this.recent.slice(1 - PATIENCE), failure];
    if (isObstacle) this.note(failure, { frame: 'failed', parts: [gist, error] }, line);
  }

  private succeed(command: string, line: number): void {
    const typed = command.slice(0, TYPED_CHARS);
    if (this.noted.has(typed)) this.retract(this.noted.get(typed), line);
    this.noted.delete(typed);
    if (this.recent.length === 0) return;
    const gist = gistOf(command);
    const words = wordsOf(gist);
    this.recent = this.recent.filter((failure) => {
      if (isTypo(failure.gist, gist)) this.retract(failure.gist, line);
      else if (!isVariant(failure, words)) return ++failure.commandsSince < PATIENCE;
      else this.note(failure, { frame: 'replaced', parts: [failure.gist, failure.error, gist] }, line);
      return false;
    });
  }

  /** The same error from several commands is one dead end. */
  private note({ typed, gist, error }: Failure, found: Pick<Finding, 'frame' | 'parts'>, line: number): void {
    const earlier = this.gistByError.get(error);
    if (earlier !== undefined) this.retract(earlier, line);
    this.gistByError.set(error, gist);
    this.noted.set(typed, gist);
    this.findings.push({ kind: 'deadEnd', by: 'claude', about: gist, line, ...found });
  }

  private retract(gist: string | undefined, line: number): void {
    this.findings.push(retraction(gist, line));
  }
}

function wordsOf(gist: string): string[] {
  return [...new Set(gist.replace(/ -C \S+/g, '').split(' '))];
}

/** Half the words are the same, and not only the program's name; or another program is given the same thing at once. */
function isVariant({ words: failed, isObstacle, commandsSince }: Failure, worked: string[]): boolean {
  const shared = failed.filter((word) => worked.includes(word));
  if (PROBE.test(worked.join(' '))) return false;
  if (
    isObstacle &&
    commandsSince === 0 &&
    failed.length > 1 &&
    /^\w/.test(failed.at(-1) ?? '') &&
    failed.at(-1) === worked.at(-1)
  )
    return true;
  return shared.length * 2 >= Math.max(failed.length, worked.length) && shared.some((word) => word !== worked[0]);
}

/** The same letters in any order, or one letter lost inside a word. `python` and `python3` are two programs. */
function isTypo(failed: string, worked: string): boolean {
  const letters = (text: string): string => text.split('').sort().join('');
  if (letters(failed) === letters(worked)) return true;
  const at = failed.split('').findIndex((letter, index) => letter !== worked[index]);
  return /^[a-z]{2}$/.test(worked.slice(at - 1, at + 1)) && worked.slice(at + 1) === failed.slice(at);
}
