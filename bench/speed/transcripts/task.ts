import { foreignSentences, sourceFiles, type SourceFile } from './material';
import type { Random } from './random';

const FILES = sourceFiles();
const LANGUAGES = foreignSentences();

// In these, NAME stands for a function, FILE for a file and SAY for a sentence about the task.
const REQUESTS = [
  'Fix `NAME` in FILE. SAY SAY',
  'Can you add tests for NAME? SAY',
  'Why does NAME report twice when I run it on FILE? SAY',
  'Refactor NAME so that FILE can share it. SAY Keep the public options as they are.',
  "No, don't change NAME, it breaks FILE. Use NAME instead.",
  'Always run the tests of FILE before you commit, and never rename NAME. SAY',
  'That still fails. SAY',
  'yes, go ahead',
  'Looks good, now commit',
];
const REMARKS = [
  'Let me look at how `NAME` is called in `FILE`:',
  "Now I'll update `NAME` to match.",
  "I'll use `NAME` instead of `NAME`, because `FILE` already depends on it.",
  "That didn't work: `NAME` runs before the scope is known, so I reverted it.",
  'The root cause is that `NAME` skips the last token — `FILE` never sees it.',
  'All tests pass ✓',
  ...Array<string>(6).fill('SAY'),
  ...Array<string>(4).fill('SAY SAY'),
];

/** What a few turns are about: some files, and the words that go with them. */
export class Task {
  private readonly files: SourceFile[];
  private readonly foreign: string[] | undefined;

  constructor(private readonly random: Random) {
    this.files = Array.from({ length: 6 }, () => random.pick(FILES));
    this.foreign = random.chance(0.3) ? random.pick(LANGUAGES) : undefined;
  }

  file() {
    return this.random.pick(this.files);
  }

  identifier() {
    return this.random.pick(this.file().identifiers);
  }

  sentence() {
    return this.random.pick(this.foreign ?? this.file().sentences);
  }

  request() {
    return this.fill(this.foreign ? 'SAY `NAME` SAY' : this.random.pick(REQUESTS));
  }

  remark() {
    return this.fill(this.foreign ? 'SAY' : this.random.pick(REMARKS));
  }

  /** Markdown of about this length. */
  report(length: number) {
    const forms = ['\n## NAME\n', '- **`NAME`** → SAY', '- `FILE`: SAY', '\nSAY SAY SAY\n'];
    return linesOf(length, () => (this.random.chance(0.15) ? this.remark() : this.fill(this.random.pick(forms))));
  }

  /** About this much of a file, from the start of some line. */
  code(length: number, { content } = this.file()) {
    const start = content.indexOf('\n', this.random.below(Math.max(1, content.length - length))) + 1;
    return content.slice(start, start + length);
  }

  testLog(length: number, hasFailed: boolean) {
    const mark = this.random.chance(0.4) ? '✔' : 'ok';
    const log = linesOf(length, () => this.fill(`  ${mark} NAME: SAY (${this.random.below(90)}ms)`));
    return log + this.fill(hasFailed ? '\n1 failing\nAssertionError: SAY\n  at NAME (FILE:41:9)' : '\n48 passing');
  }

  matches(length: number) {
    return linesOf(length, () => this.fill(`FILE:${this.random.below(600)}:  if (NAME(node)) {`));
  }

  private fill(form: string) {
    const fillers = {
      NAME: () => this.identifier(),
      FILE: () => `lib/${this.file().name}`,
      SAY: () => this.sentence(),
    };
    return form.replace(/NAME|FILE|SAY/g, (place) => fillers[place]());
  }
}

function linesOf(length: number, line: () => string) {
  let text = line();
  while (text.length < length) text += `\n${line()}`;
  return text;
}
