import type { FileHandle } from 'node:fs/promises';
import { t } from '../l10n/t';
import { excerpt, printable } from '../text/excerpt';

const FAULT =
  /(?:error|exception)\b|\b(?:fail(?:s|ed|ing|ure)?|fatal|panic(?:ked)?|traceback|not ok|err!)(?!\w)|[✗✖✘●]/i;
/** A passing test may have such a word in its name. */
const NO_FAULT = /^\s{0,40}(?:[✓✔√]|ok\b|PASS\b)|\b0 (?:errors|fail)|(?:ok|PASSED)\s{0,5}(?:\[[ \d]{1,4}%\])?$/;
const KEY_START = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/;
const KEY_END = /-----END [A-Z ]{0,30}PRIVATE KEY/;
const BASE_64_LINE = /[A-Za-z\d+/]{60}/;
const MOST_KEY_LINES = 200;
const LINES_AFTER_FAULT = 5;
const MOST_FAULT_LINES = 40;
const LAST_LINES = 20;
const LINE_CHARS = 300;

/** The first errors in a log, each with the lines that follow it, and the log's end. */
export async function failureIn(log: FileHandle, end: number): Promise<string[]> {
  const faults: [number, string][] = [];
  const last: [number, string][] = [];
  let [count, following] = [0, 0];
  for await (const line of withoutKeys(linesIn(log, end))) {
    if (line.trim() === '') continue;
    count++;
    if (faults.length < MOST_FAULT_LINES) {
      const plain = printable(line);
      if (FAULT.test(plain) && !NO_FAULT.test(plain)) following = 1 + LINES_AFTER_FAULT;
      if (following-- > 0) faults.push([count, line]);
    }
    if (last.push([count, line]) > LAST_LINES) last.shift();
  }

  const shown = [...new Map([...faults, ...last])].sort(([a], [b]) => a - b);
  return shown.flatMap(([number, line], index) => {
    const skipped = number - (shown[index - 1]?.[0] ?? 0) - 1;
    const plain = printable(line).trimEnd();
    const text = plain.length > LINE_CHARS ? excerpt(plain, LINE_CHARS) : plain;
    return skipped > 0 ? [`… ${t('Lines left out: {0}.', skipped)}`, text] : [text];
  });
}

/** Once lines are left out, nothing shows any more that those of a private key are one. */
async function* withoutKeys(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let held: string[] | undefined;
  // A key that never ends was cut short, or was only talked about.
  const unended = (): string[] => held?.filter((line) => !BASE_64_LINE.test(line)) ?? [];
  for await (const line of lines) {
    if (!held) {
      yield line;
      if (KEY_START.test(line) && !KEY_END.test(line)) held = [];
    } else if (KEY_END.test(line)) held = undefined;
    else if (held.push(line) > MOST_KEY_LINES) {
      yield* unended();
      held = undefined;
    }
  }
  yield* unended();
}

/** The start of each line, so that a line of any length costs no memory. */
async function* linesIn(log: FileHandle, end: number): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of log.createReadStream({
    encoding: 'utf8',
    start: 0,
    end,
    autoClose: false,
  }) as AsyncIterable<string>) {
    const lines = (open + chunk).split(/[\r\n]/).map((line) => line.slice(0, LINE_CHARS * 4));
    open = lines.pop() ?? '';
    yield* lines;
  }
  yield open;
}
