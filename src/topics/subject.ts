import { lazy } from '../text/lazy';
import { GENERAL_WORDS, ROUTINE_WORDS } from '../words/lexicon/topic-words';
import { termsOf } from '../words/terms';

const routine = lazy(() => termsOf(Object.values(ROUTINE_WORDS).join(' ')));
const general = lazy(() => termsOf(Object.values(GENERAL_WORDS).join(' ')));

/** Whether a term belongs to a reply or a chore, such as `yes` or `commit`, or is a number. */
export function isRoutine(term: string): boolean {
  return routine().has(term) || /^\d/.test(term);
}

/** The terms that tell what a text is about, without those that any task would use. */
export function subjectOf(text: string): string[] {
  return [...termsOf(text)].filter((term) => !general().has(term) && !isRoutine(term));
}
