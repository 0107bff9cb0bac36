import { quotation } from '../../document/line';
import { detached, oneLine } from '../../text/excerpt';
import { sentencesOf } from '../../words/sentences';
import { withoutRoot } from './run';

const CAUSE_CHARS = 300;

/** The surroundings lack or forbid something, so the same command will fail again. */
export const OBSTACLE =
  /command not found|: not found$|command "[^"\n]{1,60}" not found|not recognized as|(?:unrecogni[sz]ed|unknown|no such) (?:sub)?command|missing script|no rule to make target|permission denied|not permitted|refusing to|unauthorized|not (?:installed|supported|logged in)|externally-managed|cannot connect to the docker|unable to find a (?:device|destination)/im;

/** The command was mistyped, or given a wrong path. */
export const SLIP =
  /no such file|already exists|(?:file or )?directory not found|did not match any|no matches found|syntax error near|parse error|unexpected EOF|did you mean|most similar|(?:unknown|unrecogni[sz]ed|invalid|illegal|bad) (?:option|flag)/i;

const NOT_THERE =
  /no such file|(?:file or )?directory not found|does not (?:exist|contain)|(?:could not|cannot|can't) find|no (?:\w+ ){1,2}found|no tests ran/i;
const REACHED_CODE = /\b[1-9]\d* (?:passed|passing|failed|failing)|^--- FAIL|[:(]\d+[:,]\d+/m;

/** Whether a check found nothing to check, as happens in the wrong folder. */
export function foundNothing(printed: string): boolean {
  return NOT_THERE.test(printed) && !REACHED_CODE.test(printed);
}

const FAILED_TEST = /^(?:--- FAIL:|FAILED|FAIL|not ok \d+|[✗✕●]) .{0,20}\w|^test \S+ \.\.\. FAILED/;
const IN_A_FILE = /^\S{1,300}(?::\d+:\d+|\(\d+,\d+\)):? (?!warning|note|- warning)|^\d+:\d+ +error /;
const ERROR =
  /^(?:\S{1,300} )?(?:[\w.]{0,60}(?:Error|Exception)|error|fatal|panic)(?:\[\w+\]| [A-Z]+\d+)?: (?!script |.*exit(?:ed with)? code)/;
const INABILITY = /^(?:could not|cannot|unable to|failed to) |\(HTTP 4\d\d\)|ERESOLVE/i;
const TALLY = /\b[1-9]\d* (?:failed|failing|errors?\b|problems?\b|issues?\b)/;

/** Lines that state a cause, the most telling kind first. Anything else may be a shell's start-up noise. */
export const CAUSES = [FAILED_TEST, IN_A_FILE, ERROR, INABILITY, TALLY];
/** Tests log errors that are not why they failed. */
export const CAUSES_IN_TESTS = [FAILED_TEST, IN_A_FILE, /^(?:E +\w+Error|AssertionError)\b/, TALLY];

/** The sentence of an output that says why a command failed, as a quotation. What follows it is often advice. */
export function causeIn(printed: string, root: string | undefined, patterns: RegExp[]): string | undefined {
  const lines = printed.split('\n').map((line) => (line.length > 1000 ? '' : line.trim()));
  for (const pattern of patterns) {
    const line = lines.find((each) => pattern.test(each) && !/^(?:hint|note|tip|help|warning)\b/i.test(each));
    if (line === undefined) continue;
    const sentences = sentencesOf(oneLine(withoutRoot(` ${line.replace(/^\(eval\):\d+: /, '')}`, root)));
    const cause = sentences.find((sentence) => pattern.test(sentence)) ?? sentences[0] ?? '';
    if (cause.length <= CAUSE_CHARS) return quotation(detached(cause));
  }
  return undefined;
}
