import { compareVersions } from '../text/versions';

export const SMALL_CONTEXT = 200_000;
export const LARGE_CONTEXT = 1_000_000;
/** What the newest models' 1M context is compacted within, unless the user says otherwise. */
export const AUTO_WINDOW = 400_000;
export const SMALLEST_WINDOW = 100_000;

export interface ModelFacts {
  context: number;
  /** What `/context` divides by when nothing is set. */
  window: number;
  /** Some models have no line of their own, and compact only when the API refuses the prompt. */
  hasLine: boolean;
}

const LARGE: ModelFacts = { context: LARGE_CONTEXT, window: AUTO_WINDOW, hasLine: true };
const SMALL: ModelFacts = { context: SMALL_CONTEXT, window: SMALL_CONTEXT, hasLine: true };
export const WITH_1M_SUFFIX: ModelFacts = { context: LARGE_CONTEXT, window: LARGE_CONTEXT, hasLine: false };

/**
 * The first row that fits holds. Versions are Claude Code's: `since` is included, `before` is not.
 * `test/claude/window.test.ts` holds this table against the pinned Claude Code.
 */
export const MODELS: { names: string[]; since?: string; before?: string; facts: ModelFacts }[] = [
  {
    names: [
      ...['opus-4-7', 'opus-4-8', 'opus-5', 'opus-5-5', 'opus-5-6', 'sonnet-5', 'sonnet-5-5', 'sonnet-5-6'],
      ...['haiku-5-5', 'fable-5', 'fable-5-1', 'fable-5-2', 'mythos-5', 'mythos-5-1', 'mythos-5-2'],
    ],
    // Real sessions of 2.1.237 grew past the automatic window, so it came later.
    since: '2.1.238',
    facts: LARGE,
  },
  { names: ['mythos-preview'], facts: { ...LARGE, window: LARGE_CONTEXT } },
  // In between, Opus 4.6 had 1M on some plans, and transcripts did not say on which.
  { names: ['opus-4-6'], before: '2.1.75', facts: SMALL },
  { names: ['opus-4-6'], since: '2.1.358', facts: SMALL },
  { names: ['sonnet-4-6'], facts: SMALL },
  { names: ['opus-4-5', 'sonnet-4', 'sonnet-4-5', 'haiku-4-5'], since: '2.1.358', facts: { ...SMALL, hasLine: false } },
  {
    names: [
      ...['opus-4', 'opus-4-1', 'opus-4-5', 'sonnet-4', 'sonnet-4-5', 'haiku-4-5'],
      ...['3-opus', '3-sonnet', '3-haiku', '3-5-sonnet', '3-5-haiku', '3-7-sonnet'],
    ],
    facts: SMALL,
  },
];

/** The model that each short name stands for, unless an `ANTHROPIC_DEFAULT_*_MODEL` variable says otherwise. */
export const ALIASES = new Map([
  ['opus', 'opus-5-6'],
  ['sonnet', 'sonnet-5-6'],
  ['haiku', 'haiku-5-5'],
  ['fable', 'fable-5-2'],
]);

/** One name for all spellings of a model: dated, with `[1m]`, or as Bedrock and Vertex write it. */
export function modelName(id: string): string {
  const plain = id.toLowerCase().replace(/\[1m\]$/, '');
  const name = /claude-([a-z\d-]+)/.exec(plain)?.[1];
  return name?.replace(/(-0)?(-\d{8}|-latest)?(-v\d+)?$/, '') ?? plain;
}

export function factsOf(model: string | undefined, version: string | undefined): ModelFacts | undefined {
  const name = modelName(model ?? '');
  const isAtLeast = (floor: string): boolean => version === undefined || compareVersions(version, floor) >= 0;
  return MODELS.find(
    ({ names, since, before }) =>
      names.includes(name) && (!since || isAtLeast(since)) && (!before || !isAtLeast(before)),
  )?.facts;
}
