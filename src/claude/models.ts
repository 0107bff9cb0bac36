import { compareVersions } from '../text/versions';

export const SMALL_CONTEXT = 200_000;
export const LARGE_CONTEXT = 1_000_000;
/** What the newest models' 1M context is compacted within, unless the user says otherwise. */
export const AUTO_WINDOW = 400_000;

export interface ModelFacts {
  context: number;
  /** What `/context` divides by when nothing is set. */
  window: number;
  /** Some models have no line of their own, and compact only when the API refuses the prompt. */
  hasLine: boolean;
}

const LARGE: ModelFacts = { context: LARGE_CONTEXT, window: AUTO_WINDOW, hasLine: true };
const SMALL: ModelFacts = { context: SMALL_CONTEXT, window: SMALL_CONTEXT, hasLine: true };

/** The first row that fits holds. Versions are Claude Code's: `since` is included, `before` is not. */
const MODELS: { model: RegExp; since?: string; before?: string; facts: ModelFacts }[] = [
  { model: /claude-(opus-5-6|sonnet-5-6|haiku-5-5|opus-4-7)(?!\d)/, since: '2.1.358', facts: LARGE },
  // In between, Opus 4.6 had 1M on some plans, and transcripts did not say on which.
  { model: /claude-opus-4-6/, before: '2.1.75', facts: SMALL },
  { model: /claude-opus-4-6/, since: '2.1.358', facts: SMALL },
  { model: /claude-sonnet-4-6/, facts: SMALL },
  { model: /claude-(sonnet|haiku)-4-5/, since: '2.1.358', facts: { ...SMALL, hasLine: false } },
  { model: /claude-(3-|(opus|sonnet|haiku)-4-([015](?!\d)|20\d{6}))/, facts: SMALL },
];

export const WITH_1M_SUFFIX: ModelFacts = { context: LARGE_CONTEXT, window: LARGE_CONTEXT, hasLine: false };

export function factsOf(model: string | undefined, version: string | undefined): ModelFacts | undefined {
  const isAtLeast = (floor: string): boolean => version === undefined || compareVersions(version, floor) >= 0;
  return MODELS.find(
    (row) =>
      row.model.test(model ?? '') && (!row.since || isAtLeast(row.since)) && (!row.before || !isAtLeast(row.before)),
  )?.facts;
}
