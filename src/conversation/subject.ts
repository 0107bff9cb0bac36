import { termsOf } from '../text/words';
import { GENERAL_WORDS, ROUTINE_WORDS } from './cues/topic-words';

let routine: Set<string> | undefined;
let general: Set<string> | undefined;

/** Whether a term belongs to a reply or a chore, such as `yes` or `commit`, or is a number. */
export function isRoutine(term: string): boolean {
  routine ??= termsOf(Object.values(ROUTINE_WORDS).join(' '));
  return routine.has(term) || /^\d/.test(term);
}

/** The terms that tell what a text is about, without those that any task would use. */
export function subjectOf(text: string): string[] {
  const common = (general ??= termsOf(Object.values(GENERAL_WORDS).join(' ')));
  return [...termsOf(text)].filter((term) => !common.has(term) && !isRoutine(term));
}
