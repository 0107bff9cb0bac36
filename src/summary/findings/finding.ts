import { t } from '../../l10n/t';
import { termsOf } from '../../words/terms';

/** Something for one of the two sections that are never cut, or the `cause` that Claude found for a problem. */
export interface Finding {
  kind: 'rule' | 'decision' | 'deadEnd' | 'cause';
  by: 'user' | 'claude' | 'handoff';
  /** Excerpts from the transcript. Fixed words are added when the summary is made, in the language of that moment. */
  parts: string[];
  frame?: keyof typeof FRAMES;
  /** A later finding about the same thing, such as one question, takes this one's place. */
  about?: string;
  /** Claude's idea of how to solve a problem, which its next idea replaces unless it was carried out. */
  isRemedy?: boolean;
  /** How Claude restated the person's words, which often say little by themselves. */
  gloss?: string;
  /** The line of the prompt that began its turn. */
  turn?: number;
  /** When the person said it. */
  saidAt?: string;
  /** This is no item: it takes back what `about` names. */
  isRetraction?: boolean;
}

const FRAMES = {
  answer: (question, answer) => `${question} → ${answer}`,
  approved: (proposal) => t('Approved: {0}', proposal),
  declined: (proposal) => t('Declined: {0}', proposal),
  declinedBecause: (proposal, words) => t('Declined: {0} The user said: “{1}”', proposal, words),
  corrected: (words) => t('The user corrected Claude: “{0}”', words),
  amended: (call, words) => t('On {0}, the user said: “{1}”', call, words),
  plan: (title) => t('Approved plan: {0}', title),
  planRefusedBecause: (title, words) => t('The user did not approve the plan “{0}”: “{1}”', title, words),
  rejected: (attempt, words) => t('{0} The user said: “{1}”', attempt, words),
  editRejected: (files, words) => t('The change to {0}. The user said: “{1}”', files, words),
  refused: (call) => t('The user refused {0}.', call),
  refusedBecause: (call, words) => t('The user refused {0}: “{1}”', call, words),
  stopped: (call, words) => t('The user interrupted {0}: “{1}”', call, words),
  failed: (command, error) => t('`{0}` failed: {1}', command, error),
  replaced: (command, error, other) => t('`{0}` failed ({1}); `{2}` worked.', command, error, other),
  ranInstead: (command, error, other) => t('`{0}` failed ({1}); `{2}` ran instead.', command, error, other),
  needed: (command, error, other) => t('`{0}` failed ({1}) until `{2}` was run.', command, error, other),
  reverted: (file, change) => t('This edit to `{0}` was reverted: {1}', file, change),
  discarded: (file, command) => t('The edits to `{0}` were discarded with `{1}`.', file, command),
} satisfies Record<string, (...parts: string[]) => string>;

/** The phrases that we add to excerpts, longest first. They say nothing about any one item. */
export function fixedPhrases(): string[] {
  return Object.values(FRAMES)
    .flatMap((word: (...parts: string[]) => string) => word('\n', '\n', '\n').split('\n'))
    .map((phrase) => phrase.replace(/^[`“”]|[`“”]$/g, ''))
    .filter((phrase) => termsOf(phrase).size > 0)
    .sort((a, b) => b.length - a.length);
}

/** Takes back the finding that `about` names. */
export function retraction(about: string | undefined, line: number): Finding & { line: number } {
  return { kind: 'deadEnd', by: 'claude', parts: [], about, isRetraction: true, line };
}

export function textOf({ frame, parts, gloss }: Finding): string {
  const word: ((...parts: string[]) => string) | undefined = frame && FRAMES[frame];
  const text = word ? word(...parts) : parts.join(' ');
  return gloss === undefined ? text : t('{0} (Claude: “{1}”)', text, gloss);
}
