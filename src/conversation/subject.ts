import { termsOf, termsWhere } from '../text/words';
import { GENERAL_WORDS, ROUTINE_WORDS } from './cues/topic-words';

let routine: Set<string> | undefined;
let general: Set<string> | undefined;

/** Whether a term belongs to a reply or a chore, such as `yes` or `commit`, or is a number. */
export function isRoutine(term: string): boolean {
  routine ??= termsOf(Object.values(ROUTINE_WORDS).join(' '));
  return routine.has(term) || /^\d/.test(term);
}

const tellingTermsOf = termsWhere((term) => {
  general ??= termsOf(Object.values(GENERAL_WORDS).join(' '));
  return !general.has(term) && !isRoutine(term);
});

/** The terms that tell what a text is about, without those that any task would use. */
export function subjectOf(text: string): string[] {
  return [...tellingTermsOf(text)];
}
