import { requestIn, typedAtStart } from '../dialogue/typed';
import type { Prompt } from '../transcript/events';
import { ANSWERS, CARRIES_ON, HANDS_IN, NEW_TOPIC, POINTS_BACK } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { termsOf } from '../words/terms';
import { isRoutine, subjectOf } from './subject';

/** A single word is a reply in any language. */
const ONE_WORD = /^(?:[a-zà-ÿа-я]{1,20}|.{1,3})[.!?。]{0,3}$/i;
/** With fewer terms of its own, a prompt only introduces its paste or names its choice. */
const TERMS_OF_A_REQUEST = 2;

/** Whether a prompt only moves the work along: a reply, a chore such as committing, or a pasted error. */
export function isFollowUp(prompt: Prompt): boolean {
  if (prompt.source === 'plan') return false;
  const { words, hasPaste } = typedAtStart(requestIn(prompt));
  return onlyFollowsUp(words, hasPaste || prompt.pasted.length > 0);
}

/** The same, for words that are already told apart from what was pasted. */
export function onlyFollowsUp(words: string, hasPaste: boolean): boolean {
  if (ONE_WORD.test(words) || [...termsOf(words)].every(isRoutine)) return true;
  if (says(NEW_TOPIC, words)) return false;
  const subject = subjectOf(words);
  if (hasPaste || says(ANSWERS, words)) return subject.length < TERMS_OF_A_REQUEST;
  return subject.length === 0 && [POINTS_BACK, CARRIES_ON, HANDS_IN].some((phrases) => says(phrases, words));
}
