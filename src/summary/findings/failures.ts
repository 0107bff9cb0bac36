import { detached } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import { changesFile } from '../../transcript/tools';
import { gistOf, isCheck, stepsOf } from '../reading/commands';
import { failureOf, hasFailed, isProbe, type Failure } from '../reading/failure';
import type { Log, Logs } from '../reading/log';
import { retraction, type Finding } from './finding';

/** A replacement comes within this many commands, and this many more that only look around. */
const PATIENCE = 3;
const LOOKS = 6;
const TYPED_CHARS = 300;
const LACKING = /missing script|HTTP 40[45]/i;

interface Open extends Failure {
  typed: string;
  /** The commands that have worked since. */
  since: string[];
  looks: number;
}

/** Commands that cannot work here, and commands that failed until another form, or another step, worked. */
export class Failures {
  private recent: Open[] = [];
  /** The name of each failure's finding, by its command as it was typed. A withdrawn finding has none. */
  private readonly notes: Log<{ typed: string; about: string | undefined }>;
  private noted = new Map<string, string | undefined>();

  constructor(
    logs: Logs,
    private readonly findings: Log<Finding>,
  ) {
    this.notes = logs.open();
  }

  forgetRecent(): void {
    this.recent = [];
  }

  /** Called after the logs were rewound. */
  rewind(): void {
    this.noted = new Map(this.notes.map(({ typed, about }) => [typed, about]));
    this.forgetRecent();
  }

  see(result: EventOf<'toolResult'>): void {
    const { action } = result.call;
    // After an edit, it is the edit that made the next command work.
    if (changesFile(action)) this.recent = this.recent.filter((each) => each.isObstacle);
    if (action.kind !== 'shell') return;
    if (hasFailed(action.command, result)) this.fail(action.command, result.output, result.at.line);
    else if (result.outcome === 'ok') this.succeed(action.command, result.at.line);
  }

  private fail(command: string, output: string, line: number): void {
    const failure = failureOf(command, output);
    if (!failure) {
      this.run(command, line);
      return;
    }
    const open = { ...failure, typed: detached(command.slice(0, TYPED_CHARS)), since: [], looks: 0 };
    this.recent = [...this.recent.slice(1 - PATIENCE), open];
    if (open.isObstacle) this.note(open, 'failed', line);
  }

  /** A test that is red has still run, which the form before it could not. */
  private run(command: string, line: number): void {
    const failure = this.recent.at(-1);
    if (!failure?.isObstacle || !stepsOf(command).some(isCheck)) return;
    const gist = gistOf(command);
    if (gist === failure.gist || !isVariant(failure, gist)) return;
    this.note(failure, 'ranInstead', line, gist);
    this.recent.pop();
  }

  private succeed(command: string, line: number): void {
    if (this.noted.size > 0) this.retract(command.slice(0, TYPED_CHARS), line);
    if (this.recent.length === 0) return;
    const [gist, isLook] = [gistOf(command), isProbe(command)];
    this.recent = this.recent.filter((failure) => {
      const [cure] = failure.since.slice(-1);
      if (failure.gist === gist && cure && !failure.isObstacle) this.note(failure, 'needed', line, cure);
      else if (isTypo(failure.gist, gist)) this.retract(failure.typed, line);
      else if (isLook) return ++failure.looks < LOOKS;
      else if (isVariant(failure, gist)) this.note(failure, 'replaced', line, gist);
      else return failure.since.push(gist) < PATIENCE;
      return false;
    });
  }

  private note({ typed, gist, error }: Open, frame: Finding['frame'], line: number, worked?: string): void {
    // One program that gives one error is one dead end, whatever its arguments.
    const about = `${gist.split(' ', 1)[0] ?? ''} ${error}`;
    if (frame !== 'needed') this.remember(typed, about, line);
    this.findings.push({
      kind: 'deadEnd',
      by: 'claude',
      frame,
      parts: [gist, error, ...(worked ? [worked] : [])],
      about,
      line,
    });
  }

  private retract(typed: string, line: number): void {
    const about = this.noted.get(typed);
    if (about === undefined) return;
    this.remember(detached(typed), undefined, line);
    this.findings.push(retraction(about, line));
  }

  private remember(typed: string, about: string | undefined, line: number): void {
    this.notes.push({ typed, about, line });
    this.noted.set(typed, about);
  }
}

function wordsOf(gist: string): string[] {
  return [...new Set(gist.replace(/ -C \S+/g, '').split(' '))];
}

/** Half the words are the same, and not only the program's name; or another program is given the same thing at once. */
function isVariant({ gist, error, isObstacle, since }: Open, workedGist: string): boolean {
  const [failed, worked] = [wordsOf(gist), wordsOf(workedGist)];
  const [object = ''] = failed.slice(1).slice(-1);
  if (isObstacle && since.length === 0 && /^\w/.test(object) && object === worked.at(-1)) return true;
  // What the program does not have, or the server does not know, is done another way with the same program.
  if (since.length === 0 && failed[0] === worked[0] && LACKING.test(error)) return true;
  const shared = failed.filter((word) => worked.includes(word));
  return shared.length * 2 >= Math.max(failed.length, worked.length) && shared.some((word) => word !== worked[0]);
}

/** The same letters in any order, or one letter lost inside a word. `python` and `python3` are two programs. */
function isTypo(failed: string, worked: string): boolean {
  const letters = (text: string): string => text.split('').sort().join('');
  if (failed.length === worked.length && letters(failed) === letters(worked)) return true;
  const at = failed.split('').findIndex((letter, index) => letter !== worked[index]);
  return /^[a-z]{2}$/.test(worked.slice(at - 1, at + 1)) && worked.slice(at + 1) === failed.slice(at);
}
