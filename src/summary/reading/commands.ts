import { excerpt } from '../../text/excerpt';
import { rememberLast } from '../../text/remember-last';

const COMMAND_CHARS = 2_000;
const SET_UP = /^(?:cd|export|source|set|echo|sleep|pushd|Set-Location|git add)\b|^\w+=\S*$/;
const RUNNERS =
  /^(?:(?:\w+=\S*|sudo|time|timeout \S+|npx|bunx|(?:uv|poetry|pipenv|pdm) run|(?:bundle|pnpm|npm) exec|\S{0,100}python3?(?:\.exe)? -m) )*(?:\S*\/)?/;
const CHECK = new RegExp(
  [
    /^(?:npm|pnpm|yarn|bun|deno|mise|make|just|task|turbo|nx|rake|composer) (?:-\S+ (?:\S+ )?)?(?:run |task )?(?:test|lint|build|check|type-?check|verify|e2e)/,
    /^(?:pytest|unittest|tox|jest|vitest|mocha|rspec|phpunit|ctest|tsc|eslint|mypy|pyright|golangci-lint|rubocop|xcodebuild)\b/,
    /^(?:go|cargo|dotnet|swift|mvnw?|gradlew?|mix|flutter|ruff|biome|playwright|next|vite|node|rails) (?:--)?(?:test|build|vet|check|clippy|verify)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** The commands of a shell line that do its work: without set-up, redirection, or the body of a here-document. */
export const stepsOf = rememberLast((command): readonly string[] => {
  const line = command
    .slice(0, COMMAND_CHARS)
    .replaceAll('\\\n', ' ')
    .replace(/(?:"?\$\(cat )?<<[^]*/, '…')
    .replace(/"(?:[^"\\]|\\.)*"?|'[^']*'?/g, (quoted) => (/[\n;]|&&/.test(quoted) ? '"…"' : quoted));
  return line
    .split(/&&|\|\||;|\n/)
    .map((step) => step.replace(/ \d?>(?:&\d| ?\/dev\/null)/g, '').trim())
    .filter((step) => step !== '' && !step.startsWith('#') && !SET_UP.test(step));
});

export function gistOf(command: string): string {
  return excerpt(stepsOf(command).join(' && ') || command, 100).replaceAll('`', "'");
}

/** A step as its program sees it: without wrappers such as `npx`, and without what its output is piped to. */
export function bare(step: string): string {
  return (step.split(' |')[0] ?? '').replace(RUNNERS, '').trim();
}

/** Whether a step runs tests, a linter or a build. */
export function isCheck(step: string): boolean {
  return CHECK.test(bare(step));
}

export const ERROR_WORDS =
  /error|fatal|fail|denied|cannot|can't|could not|not found|no such|unknown|unrecognized|invalid|refus|blocked|bug:/i;

/** An error is looked for this far into an output. */
export const ERROR_CHARS = 4_000;

const WRAPPER = /script failed|failed with exit code|ELIFECYCLE/;

/** The line at the start of a failed command's output that says most about why. */
export function errorIn(start: string, telling = ERROR_WORDS): string | undefined {
  const lines = start.split('\n').filter((line) => /\p{L}{2}/u.test(line) && !/^Exit code \d/.test(line));
  const told = lines.find((each) => telling.test(each)) ?? lines.at(-1);
  // "The script failed" says less than what the script printed first.
  const line = told && WRAPPER.test(told) ? lines[0] : told;
  // A hook's message follows its path, and ends by repeating the command.
  return (
    line &&
    excerpt(
      line
        .replace(/^\w+:\w+ hook error: \[[^\]]*\]:/, 'hook:')
        .replace(/^\(eval\):\d+:|^\/\S*\//, '')
        .split(' Command: ')[0] ?? '',
      140,
    )
  );
}
