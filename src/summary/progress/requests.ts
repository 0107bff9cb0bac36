import { isFollowUp } from '../../topics/follow-up';
import { HANDS_IN, POINTS_BACK } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { has } from '../cues/match';
import type { Finding } from '../findings/finding';
import { isQuestion, weightOf } from '../reading/prose';
import type { Speech } from '../reading/speech';

/** The sentences that were not already taken for a rule, a choice or a rejection. */
export function unsettled(sentences: string[], settled: Finding[]): string[] {
  const cued = settled
    .map(({ parts }) => parts.at(-1) ?? '')
    .filter((words) => has(words, 'rule', 'choice', 'rejection', 'purpose') && !isQuestion(words));
  return sentences.filter((sentence) => !cued.some((words) => words.includes(sentence)));
}

/** The sentence that best says what is asked for. */
export function mainRequest(sentences: string[]): string | undefined {
  const requests = sentences.filter(isRequest);
  return (
    requests.find((sentence) => weightOf(sentence) >= 2) ??
    // Beside a chore, the task is what the rest of the message wants.
    (requests.every((sentence) => says(HANDS_IN, sentence)) ? sentences.find(isWish) : undefined) ??
    requests[0]
  );
}

function isWish(sentence: string): boolean {
  return weightOf(sentence) >= 4 && has(sentence, 'wish') && !isQuestion(sentence);
}

/** "This error came during a rebase" and "could we reuse the parser for that?" need the task before them. */
export function leansBack(sentence: string): boolean {
  return has(sentence, 'pointsBack', 'endsPointingBack');
}

export function isRequest(sentence: string): boolean {
  if (has(sentence, 'procedure') && weightOf(sentence) < 3) return false;
  if (weightOf(sentence) < 2 && says(HANDS_IN, sentence)) return false;
  const isAsked = has(sentence, 'polite') || (!isQuestion(sentence) && has(sentence, 'request'));
  return isAsked && !isFollowUp({ kind: 'prompt', source: 'typed', text: sentence, pasted: [] });
}

/** A correction, or "make it blue", goes on with the task at hand. */
export function isNewWork({ text, occasion }: Speech, settled: Finding[]): boolean {
  if (occasion === 'answer' && has(text, 'yes') && !has(text, 'request', 'polite')) return false;
  if (has(text, 'no') || settled.some(({ kind }) => kind === 'deadEnd')) return false;
  if (occasion === 'steer') return weightOf(text) >= 4 && !has(text, 'changeOfMind');
  return weightOf(text) >= 2 || !(says(POINTS_BACK, text) || has(text, 'yes'));
}
