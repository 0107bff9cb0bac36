import type { ToolResult } from '../../transcript/events';
import { bare, ERROR_CHARS, ERROR_WORDS, errorIn, gistOf, isCheck, stepsOf } from './commands';

/** Errors that come from the surroundings, and so will come again. */
const OBSTACLE =
  /command not found|not recognized as|(?:unrecogni[sz]ed|unknown|invalid|no such|bad|illegal|unexpected) (?:sub)?(?:command|option|flag|argument)|missing script|permission denied|not permitted|hook error|blocked|refusing to|unauthorized|not (?:installed|supported)|externally-managed|ERESOLVE/i;
/** Commands that only look around, or run a throwaway script: their failure is an answer or a slip. */
const PROBE =
  /^(?:ls|cat|grep|rg|find|head|tail|test|\[|which|wc|diff|stat|sed|awk|jq|lsof|ps|kill|pkill|for|if|(?:python3?|node) -[ce]|git (?:log|show|diff|status|grep|branch)|gh pr checks)(?:\s|$)/;
const SLIP =
  /no such file|directory not found|did not match any|no matches found|syntax error|unexpected (?:EOF|token)|did you mean|most similar/i;
/** A pipe hides the exit code, but not these. */
const HIDDEN_FAILURE =
  /^.{0,100}(?:command not found|(?:unrecognized|unknown) (?:sub)?(?:command|option|flag)|missing script)/i;
const SHORT_CHARS = 600;
/** A check that ran and found something, which is its job. */
const VERDICT =
  /\d (?:failed|failing|errors?\b|problems?\b)|\bFAIL\b|FAILED|[Aa]ssert|[Ee]xpected|\.\w{1,5}[:(]\d|[✗✕✖]/;

export interface Failure {
  gist: string;
  error: string;
  isObstacle: boolean;
}

export function hasFailed(command: string, { outcome, output }: ToolResult): boolean {
  if (outcome !== 'ok') return outcome === 'failed';
  return command.includes('|') && isHiddenFailure(output.slice(0, SHORT_CHARS));
}

function isHiddenFailure(start: string): boolean {
  return start.length < SHORT_CHARS && HIDDEN_FAILURE.test(start);
}

export function isProbe(command: string): boolean {
  return stepsOf(command).every((step) => PROBE.test(bare(step)));
}

/** What a failed command teaches, if anything: a slip, a fruitless search or a red test does not. */
export function failureOf(command: string, output: string): Failure | undefined {
  const start = output.slice(0, ERROR_CHARS);
  if (start.startsWith('<tool_use_error>') || isProbe(command)) return undefined;
  const isObstacle = OBSTACLE.test(start.slice(0, SHORT_CHARS));
  const error = errorIn(start, isObstacle ? OBSTACLE : undefined);
  if (!error || SLIP.test(error)) return undefined;
  const isVerdict = (): boolean => stepsOf(command).some(isCheck) && VERDICT.test(start);
  return isObstacle || (ERROR_WORDS.test(start) && !isVerdict())
    ? { gist: gistOf(command), error, isObstacle }
    : undefined;
}
