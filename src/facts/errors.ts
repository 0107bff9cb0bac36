import { quotation } from '../document/line';
import { detached, oneLine } from '../text/excerpt';
import { sentencesOf } from '../words/sentences';
import { withoutRoot } from './run';

const CAUSE_CHARS = 220;

/** The surroundings lack or forbid something, so the same command will fail again. */
export const OBSTACLE =
  /command not found|: not found$|command "[^"\n]{1,60}" not found|not recognized as|(?:unrecogni[sz]ed|unknown|no such) (?:sub)?command|missing script|no rule to make target|permission denied|not permitted|refusing to|unauthorized|not (?:installed|supported|logged in)|externally-managed|cannot connect to the docker/im;

/** The command was mistyped, or given a wrong path. */
export const SLIP =
  /no such file|(?:file or )?directory not found|did not match any|no matches found|syntax error near|parse error|unexpected EOF|did you mean|most similar|(?:unknown|unrecogni[sz]ed|invalid|illegal|bad) (?:option|flag)/i;

/** Lines that state a cause, the most telling kind first. Anything else may be a shell's start-up noise. */
const CAUSES = [
  /^(?:--- FAIL|FAILED|FAIL|not ok \d+|[✗✕●]) .{0,20}\w|^test \S+ \.\.\. FAILED/,
  /^\S{1,300}(?::\d+:\d+|\(\d+,\d+\)):? (?!warning|note|- warning)|^\d+:\d+ +error /,
  /^(?:\S{1,300} )?(?:E +)?(?:[\w.]{0,60}(?:Error|Exception)|error|fatal|panic)(?:\[\w+\]| [A-Z]+\d+)?: (?!script |.*exit(?:ed with)? code)/,
  /^(?:could not|cannot|unable to|failed to) |\(HTTP 4\d\d\)|ERESOLVE/i,
  /\b[1-9]\d* (?:failed|failing|errors?\b|problems?\b|issues?\b)/,
];

/** The line of an output that says why a command failed, as a quotation. What follows its first sentence is advice. */
export function causeIn(printed: string, root: string | undefined, patterns = CAUSES): string | undefined {
  const lines = printed.split('\n').map((line) => (line.length > 1000 ? '' : line.trim()));
  for (const pattern of patterns) {
    const line = lines.find((each) => pattern.test(each) && !/^(?:hint|note|tip|help|warning)\b/i.test(each));
    if (line === undefined) continue;
    const [cause = ''] = sentencesOf(oneLine(withoutRoot(` ${line.replace(/^\(eval\):\d+: /, '')}`, root)));
    if (cause.length <= CAUSE_CHARS) return quotation(detached(cause));
  }
  return undefined;
}
