/** Names that many folders hold, so that only the folder tells them apart. */
const COMMON_NAME = /^(?:index|main|mod|lib|page|route|layout|types|utils|models|views|__init__|skill)$/;
const TEST_AFFIX = /^test_|[_-](?:test|spec)$|tests?$/;
/** Files that any task may touch. */
const HOUSEKEEPING =
  /^(?:readme|changelog|claude|agents|memory|todo|package|package-lock|pnpm-lock|yarn|tsconfig|pyproject|cargo|go|makefile|gitignore|localizable)$/;
const FILE_IN_COMMAND = /(?<![\w./-])[\w./-]{1,200}\.[a-z]{1,5}(?![\w./-])/g;

/** One name for a file, its test and its stylesheet, however the path is spelled. None for a housekeeping file. */
export function moduleOf(path: string): string | undefined {
  const [file = '', folder = ''] = path.slice(-200).toLowerCase().split('/').reverse();
  const [stem = ''] = file.replace(/^\./, '').split('.');
  const name = stem.replace(TEST_AFFIX, '') || stem;
  if (name === '' || HOUSEKEEPING.test(name)) return undefined;
  return COMMON_NAME.test(name) ? `${folder}/${name}` : name;
}

/** The modules that a command or a prompt names. */
export function modulesIn(text: string): string[] {
  return (text.match(FILE_IN_COMMAND) ?? []).flatMap((path) => moduleOf(path) ?? []);
}
