import { detached } from '../text/excerpt';
import { lazy } from '../text/lazy';
import { relativePath } from '../text/paths';
import type { ToolAction } from '../transcript/tools';
import { subjectOf } from './subject';

/** Names that many folders hold, so that only the folder tells them apart. */
const COMMON_NAME = /^(?:index|main|mod|lib|page|route|layout|types|utils|models|views|__init__|skill)$/;
/** Files that any task may touch. */
const HOUSEKEEPING =
  /\/\.[^/]+$|\/(?:readme|changelog|license|contributing|package|package-lock|pnpm-lock|yarn|tsconfig|pyproject|cargo|go|makefile|localizable)(?:\.[^/]+)?$|\/(?:claude|agents|todo)\.md$/;
/** Plans, notes and throwaway scripts are no work on the project. */
const SCRATCH = /\/\.claude\/(?:plans|projects)\/|\/scratchpad\/|\/tmp\/[^/]+$/;
const TEST = /\/(?:__)?(?:tests?|specs?)(?:__)?\/|\/test_[^/]+$|[._-](?:test|spec)\.\w+$|tests\.\w+$/;
const TEST_AFFIX = /^test_|[_-](?:test|spec)$|tests?$/;
const FILE_IN_TEXT = /(?<![\w./-])[\w./-]{1,200}\.[a-z]{1,5}(?![\w./-])/g;

const PATH_CHARS = 200;
const COMMAND_CHARS = 1_500;
const MAX_FILES = 500;
const MAX_TEXTS = 20;

/** Texts whose terms are worked out only when they are asked for. Most turns are settled by their files alone. */
class Terms {
  private readonly texts: (() => Set<string>)[] = [];

  add(text: string): void {
    const copy = detached(text);
    this.texts.push(lazy(() => new Set(subjectOf(copy))));
    // The first text stays: it is the request.
    if (this.texts.length > MAX_TEXTS) this.texts.splice(1, 1);
  }

  has(term: string): boolean {
    return this.texts.some((terms) => terms().has(term));
  }

  all(): string[] {
    return [...new Set(this.texts.flatMap((terms) => [...terms()]))];
  }
}

/** What a request and the work on it were about. */
export class Turn {
  /** The person's words. */
  readonly asked = new Terms();
  /** Claude's closing replies. */
  readonly answered = new Terms();
  /** Files that were read, edited or named in a command. */
  readonly touched = new Set<string>();
  /** Files that were edited, apart from tests and housekeeping. */
  readonly built = new Set<string>();
  calls = 0;
  edits = 0;

  mentions(term: string): boolean {
    return this.asked.has(term) || this.answered.has(term);
  }

  addCall(action: ToolAction, cwd: string | undefined): void {
    this.calls++;
    if (action.kind === 'shell') this.addFilesIn(action.command.slice(0, COMMAND_CHARS));
    if (!('path' in action)) return;
    const path = `/${relativePath(cwd, action.path).slice(-PATH_CHARS).toLowerCase()}`;
    if (SCRATCH.test(path)) return;
    keep(this.touched, path);
    if (action.kind === 'read') return;
    this.edits++;
    if (!TEST.test(path)) keep(this.built, path);
  }

  addFilesIn(text: string): void {
    for (const path of text.match(FILE_IN_TEXT) ?? []) keep(this.touched, `/${path.toLowerCase()}`);
  }
}

/** Keeps one name for a file, its test and its stylesheet, however the path is spelled. */
function keep(files: Set<string>, path: string): void {
  if (files.size >= MAX_FILES || HOUSEKEEPING.test(path)) return;
  const [file = '', folder = ''] = path.split('/').reverse();
  const [stem = ''] = file.split('.');
  const name = stem.replace(TEST_AFFIX, '') || stem;
  files.add(COMMON_NAME.test(name) ? `${folder}/${name}` : name);
}
