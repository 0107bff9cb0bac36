import { detached } from '../text/excerpt';
import { baseName } from '../text/paths';
import { rememberEach } from '../text/remember-each';
import type { ToolAction } from '../transcript/tools';
import { subjectOf } from './subject';

/** Names that many folders hold, so that only the folder tells them apart. */
const COMMON_NAME = /^(?:index|main|mod|lib|page|route|layout|types|utils|models|views|__init__|skill)$/;
const TEST_AFFIX = /^test_|[_-](?:test|spec)$|tests?$/;
/** Files that any task may touch. */
const HOUSEKEEPING =
  /^(?:readme|changelog|claude|agents|memory|todo|package|package-lock|pnpm-lock|yarn|tsconfig|pyproject|cargo|go|makefile|gitignore|localizable)$/;
const FILE_IN_COMMAND = /(?<![\w./-])[\w./-]{1,200}\.[a-z]{1,5}(?![\w./-])/g;

const MAX_TERMS = 2_000;
const MAX_MODULES = 500;
/** The start of a reply or a command says what it is about. */
const READ_CHARS = 1_500;
const SUMMARY_CHARS = 50_000;
const PROMPT_WEIGHT = 2;
const CALLS_OF_REAL_WORK = 5;

/** Most calls are on a file that was met before. */
const fileAt = rememberEach((path) => ({
  name: moduleOf(path),
  terms: subjectOf(
    baseName(path)
      .replace(/\.\w+$/, '')
      .slice(0, READ_CHARS),
  ),
}));

/** What a turn or a whole topic was about: its terms, weighted by how many messages used them, and its files. */
export class Footprint {
  readonly weights = new Map<string, number>();
  /** The terms of the person's own words. */
  readonly asked = new Set<string>();
  readonly touched = new Set<string>();
  readonly edited = new Set<string>();
  calls = 0;
  edits = 0;
  /** The greatest weight. */
  heaviest = 0;
  private squares = 0;

  get isRealWork(): boolean {
    return this.edits > 0 || this.calls >= CALLS_OF_REAL_WORK;
  }

  addRequest(subject: string[]): void {
    for (const term of subject) {
      this.weigh(term, PROMPT_WEIGHT);
      keep(this.asked, term, MAX_TERMS);
    }
  }

  addText(text: string, maxChars = READ_CHARS): void {
    for (const term of subjectOf(text.slice(0, maxChars))) this.weigh(term, 1);
  }

  /** A summary of earlier work, with the files that it names. */
  addSummary(text: string): void {
    const read = text.slice(0, SUMMARY_CHARS);
    for (const paragraph of read.split(/\n\r?\n/)) this.addText(paragraph, Infinity);
    for (const name of modulesIn(read)) this.touch(name);
  }

  addCall(action: ToolAction): void {
    this.calls++;
    if ('path' in action) this.addFile(action.path, action.kind !== 'read');
    else this.addText(wordsOf(action));
    if (action.kind === 'shell') for (const name of modulesIn(action.command.slice(0, READ_CHARS))) this.touch(name);
  }

  absorb(turn: Footprint): void {
    turn.weights.forEach((weight, term) => this.weigh(term, weight));
    for (const term of turn.asked) keep(this.asked, term, MAX_TERMS);
    for (const name of turn.touched) keep(this.touched, name, MAX_MODULES);
    for (const name of turn.edited) keep(this.edited, name, MAX_MODULES);
    this.calls += turn.calls;
    this.edits += turn.edits;
  }

  /** The cosine of the two sets of weights: 0 with no term in common, 1 with the same ones. */
  cosine(other: Footprint): number {
    const [fewer, more] = this.weights.size < other.weights.size ? [this, other] : [other, this];
    let product = 0;
    fewer.weights.forEach((weight, term) => (product += weight * (more.weights.get(term) ?? 0)));
    return product && product / Math.sqrt(this.squares * other.squares);
  }

  private addFile(path: string, isEdit: boolean): void {
    if (isEdit) this.edits++;
    const { name, terms } = fileAt(path);
    if (name === undefined) return;
    this.touch(name);
    if (isEdit && !this.edited.has(name)) keep(this.edited, detached(name), MAX_MODULES);
    for (const term of terms) this.weigh(term, 1);
  }

  private touch(name: string): void {
    if (!this.touched.has(name)) keep(this.touched, detached(name), MAX_MODULES);
  }

  private weigh(term: string, added: number): void {
    const before = this.weights.get(term) ?? 0;
    this.weights.set(term, before + added);
    this.heaviest = Math.max(this.heaviest, before + added);
    this.squares += (before + added) ** 2 - before ** 2;
    if (this.weights.size > MAX_TERMS) this.dropLighterHalf();
  }

  private dropLighterHalf(): void {
    for (const [term, weight] of [...this.weights].sort((a, b) => a[1] - b[1]).slice(0, MAX_TERMS / 2)) {
      this.weights.delete(term);
      this.squares -= weight ** 2;
    }
  }
}

function wordsOf(action: Exclude<ToolAction, { path: string }>): string {
  if ('description' in action) return action.description ?? '';
  if ('questions' in action) return action.questions.map(({ question }) => question).join('\n');
  if ('todos' in action) return action.todos.map(({ content }) => content).join('\n');
  return ('target' in action ? action.target : 'plan' in action ? action.plan : action.subject) ?? '';
}

/** Adds to a set that forgets its oldest member when it is full. */
function keep(set: Set<string>, value: string, max: number): void {
  if (set.add(value).size > max) set.delete(set.values().next().value ?? value);
}

/** One name for a file, its test and its stylesheet, however the path is spelled. None for a housekeeping file. */
function moduleOf(path: string): string | undefined {
  const [file = '', folder = ''] = path.slice(-200).toLowerCase().split('/').reverse();
  const [stem = ''] = file.replace(/^\./, '').split('.');
  const name = stem.replace(TEST_AFFIX, '') || stem;
  if (name === '' || HOUSEKEEPING.test(name)) return undefined;
  return COMMON_NAME.test(name) ? `${folder}/${name}` : name;
}

/** The modules that a command or a prompt names. */
function modulesIn(text: string): string[] {
  return (text.match(FILE_IN_COMMAND) ?? []).flatMap((path) => moduleOf(path) ?? []);
}
