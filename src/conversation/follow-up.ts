import { termsOf } from '../text/words';
import type { Prompt } from '../transcript/events';
import { NEW_TOPIC, POINTS_BACK } from './cues/topic-phrases';
import { ownWords } from './own-words';
import { says } from './phrases';
import { isRoutine, subjectOf } from './subject';

/** With a paste, this many terms of the person's own make a request; fewer only introduce the paste. */
const TERMS_OF_A_REQUEST = 2;

/** Whether a prompt only moves the work along: a reply, a chore such as committing, or a pasted error. */
export function isFollowUp(prompt: Prompt): boolean {
  if (prompt.source === 'plan') return false;
  const { words, hasPaste } = ownWords(prompt.text);
  // A single word is a reply in any language.
  if (/^[a-zà-ÿа-я]{1,20}[.!?]*$/i.test(words) || [...termsOf(words)].every(isRoutine)) return true;
  if (says(NEW_TOPIC, words)) return false;
  const subject = subjectOf(words);
  if (hasPaste || prompt.pasted.length > 0) return subject.length < TERMS_OF_A_REQUEST;
  return subject.length === 0 && says(POINTS_BACK, words);
}
