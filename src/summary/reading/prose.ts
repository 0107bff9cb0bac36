import { rememberLast } from '../../text/remember-last';
import { subjectOf } from '../../topics/subject';
import { has, withoutOpening } from '../cues/match';

/** The longest item that is taken from prose. */
export const ITEM_CHARS = 280;

export function isQuestion(sentence: string): boolean {
  return /[?？][!"”')\s]{0,3}$|^¿/.test(sentence) || has(sentence, 'question');
}

/** How much a text says: the number of its terms that are not common to every task. */
export const weightOf = rememberLast((text) => subjectOf(text.replace(/https?:\/\/\S+/g, ' ')).length);

/** A sentence that ends as one, also where it led into a list or a code block. */
export function closed(sentence: string): string {
  const bare = sentence.replace(/, [\p{L} ]{1,16}:$|[:：,;]$/u, '');
  return /[.!?。！？…]["”')]?$/.test(bare) ? bare : `${bare}.`;
}

export function leadsOn(sentence: string): boolean {
  return /[:：]$/.test(sentence);
}

/** A sentence without the "OK, so" before it. */
export function trimmed(sentence: string): string {
  const rest = withoutOpening('filler', sentence) || sentence;
  return /^[A-ZÀ-Þ]/.test(sentence) ? capitalised(rest) : rest;
}

/** Only a plain word gets a capital: an identifier keeps its spelling. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^[a-zà-ÿ](?=[a-zà-ÿ]{0,30}[ '])/, (letter) => letter.toUpperCase());
}

/** A sentence that tells something by itself: no question, lead-in or announcement of a routine step. */
export function isStatement(sentence: string): boolean {
  return weightOf(sentence) >= 2 && !isQuestion(sentence) && !leadsOn(sentence) && !has(sentence, 'narration');
}
