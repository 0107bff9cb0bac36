import { excerpt } from '../../text/excerpt';
import { isWithin } from '../../text/paths';
import { rememberEach } from '../../text/remember-each';
import { resolved } from '../commands/paths';
import type { Command } from '../commands/shell';

export type CheckKind = 'test' | 'lint' | 'types' | 'build' | 'all';

/** What a test, lint or build command checks. */
export interface Scope {
  kind: CheckKind;
  /** The program with its subcommand or script. */
  tool: string;
  /** The language whose tools these are. A task runner has `any`. */
  family: string;
  /** It runs a script of the project, which may call any tool of its family. */
  isScript: boolean;
  paths: string[];
  /** It runs only the tests whose name holds one of these. */
  names: string[];
  /** Whatever else narrows it: tags, packages. */
  filters: string[];
}

type Row = [programs: RegExp, family: string, kind: CheckKind | 'subcommand' | 'script'];

const TOOLS: Row[] = [
  [/^(?:npm|pnpm|yarn|bun|deno|turbo|nx)$/, 'js', 'script'],
  [/^(?:make|mise|just|task|rake|composer)$/, 'any', 'script'],
  [/^(?:jest|vitest|mocha|ava)$/, 'js', 'test'],
  [/^(?:eslint|oxlint|stylelint)$/, 'js', 'lint'],
  [/^(?:tsc|vue-tsc|tsgo|svelte-check)$/, 'js', 'types'],
  [/^(?:biome|playwright|next|vite|astro|ng|node)$/, 'js', 'subcommand'],
  [/^(?:pytest|unittest|tox|nox|rspec|phpunit|pest|ctest|bats|invoke-pester)$/, 'other', 'test'],
  [/^(?:flake8|pylint|rubocop|shellcheck|swiftlint|phpstan)$/, 'other', 'lint'],
  [/^(?:mypy|pyright)$/, 'other', 'types'],
  [/^(?:ruff|mix|flutter|dart|rails)$/, 'other', 'subcommand'],
  [/^golangci-lint$/, 'compiled', 'lint'],
  [/^msbuild$/, 'compiled', 'build'],
  [/^(?:go|cargo|dotnet|swift|mvnw?|gradlew?|xcodebuild|sbt|bazel|zig|cmake)$/, 'compiled', 'subcommand'],
];

const KINDS: [names: RegExp, kind: CheckKind][] = [
  [/^(?:type-?check|check[:-]types|tsc)(?![a-z])/, 'types'],
  [/^(?:--)?(?:tests?|nextest|e2e|spec|jest|vitest)(?![a-z])|^:[\w:-]+:test/, 'test'],
  [/^(?:lint|vet|clippy|analyze|eslint)(?![a-z])/, 'lint'],
  [/^(?:--)?(?:build|compile|assemble)(?![a-z])|^:[\w:-]+:(?:build|compile|assemble)/, 'build'],
  [/^(?:check|verify|validate|ci:\w+)(?![a-z])/, 'all'],
];
const NOT_A_RUN =
  /^(?:--(?:help|version|watch|list\w*|collect-only|markers|fixtures|dry-run|init|no-run)|-(?:h|list|show\w+)|watch)$|:watch$/;
const NAMES_TESTS = /^(?:-[ktg]|--?(?:run|grep|testNamePattern))$/;
const NARROWS =
  /^(?:-[mpwFC]|--?(?:filter|tests?|testPathPatterns?|tags|package|workspace|project|scheme|prefix|dir))$/;
const TAKES_A_VALUE =
  /^(?:-[ocnj]|--?(?:destination|sdk|configuration|config|derivedDataPath|timeout|count|reporter|tb|output-format)|-project)$/;
const NEEDS_ITS_OWN_RUN = /e2e|integration|playwright/;

const rowOf = rememberEach((program): Row | [] => TOOLS.find(([programs]) => programs.test(program)) ?? []);

/** What a command checks, or nothing if it is no check. */
export function scopeOf(command: Command, folder: () => string | undefined): Scope | undefined {
  const { program, args } = command;
  const [, family, rule] = rowOf(program);
  if (!family || !rule || args.some((arg) => NOT_A_RUN.test(arg))) return undefined;

  const { words, names, filters } = sorted(program, args);
  const isNamed = rule === 'script' || rule === 'subcommand';
  const name = isNamed ? (words.shift() ?? (/^(?:make|xcodebuild)$/.test(program) ? 'build' : '')) : '';
  const named = isNamed ? KINDS.find(([pattern]) => pattern.test(name))?.[1] : rule;
  if (!named || (program === 'node' && name !== '--test')) return undefined;
  const kind =
    named === 'all' && /^(?:ruff|biome|cargo)$/.test(program) ? (program === 'cargo' ? 'build' : 'lint') : named;

  const cwd = folder();
  const paths: string[] = [];
  for (const word of words.slice(0, 20)) {
    const [path = '', test] = word.split('::');
    const isPath = /[./\\]/.test(path) || /^(?:tests?|spec|src|lib|app|scripts)$/.test(path);
    if (isPath) paths.push(resolved(cwd, path.replace(/\/?(?:\.\.\.|\*.*)$/, '') || '.'));
    if (!isPath || test !== undefined) filters.push(word);
  }
  return {
    kind,
    tool: `${rule === 'script' && family === 'js' ? 'npm' : program} ${name.slice(0, 80).replace(/:fix$/, '')}`.trim(),
    family,
    isScript: rule === 'script',
    paths: paths.length > 0 ? paths : [resolved(cwd, '.')],
    names: names.slice(0, 20),
    filters: filters.slice(0, 20),
  };
}

function sorted(program: string, args: string[]): Record<'words' | 'names' | 'filters', string[]> {
  const [words, names, filters]: [string[], string[], string[]] = [[], [], []];
  const rest = args.map((arg) => excerpt(arg, 300));
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [option = '', attached] = arg.split(/=(.*)/);
    const value = (): string => attached ?? rest.shift() ?? '';
    if (NAMES_TESTS.test(option)) names.push(...value().split('|'));
    else if (TAKES_A_VALUE.test(option) || (program === 'pytest' && option === '-p')) value();
    else if (NARROWS.test(option) && program !== 'node') filters.push(`${option.replace('--', '-')}=${value()}`);
    else if (/^-(?:only-testing:|Dtest=)|^--(?:lib|lf)$/.test(arg)) filters.push(arg);
    else if (/^(?:--test|--build|[^-][^=]*)$/.test(arg) && !/^(?:run|task|clean)$/.test(arg)) words.push(arg);
  }
  return { words, names, filters };
}

/** Whether a run checks everything that another one did. */
export function covers(wide: Scope, narrow: Scope): boolean {
  const holdsPaths = narrow.paths.every((path) => wide.paths.some((folder) => folder === '' || isWithin(folder, path)));
  const holdsFilters = wide.filters.every((filter) => narrow.filters.includes(filter));
  const holdsName = (name: string): boolean => wide.names.some((part) => name.includes(part));
  const holdsNames = wide.names.length === 0 || (narrow.names.length > 0 && narrow.names.every(holdsName));
  if (!holdsPaths || !holdsFilters || !holdsNames) return false;
  if (/:(?:ci|all)$/.test(wide.tool) && wide.kind === narrow.kind && isOfFamily(wide, narrow)) return true;
  const isApart = (scope: Scope): boolean => NEEDS_ITS_OWN_RUN.test(`${scope.tool} ${scope.filters.join(' ')}`);
  if (isApart(narrow) !== isApart(wide)) return false;
  if (wide.tool === narrow.tool) return true;
  if (!isOfFamily(wide, narrow)) return false;
  // Code that is tested has been compiled.
  if (narrow.family === 'compiled' && narrow.kind === 'build' && wide.kind === 'test') return true;
  return wide.isScript && !narrow.isScript && (wide.kind === narrow.kind || wide.kind === 'all');
}

function isOfFamily(wide: Scope, narrow: Scope): boolean {
  return wide.family === 'any' || wide.family === narrow.family;
}
