import { excerpt } from '../../text/excerpt';
import { subjectOf } from '../../topics/subject';
import { HANDS_IN, ROUNDS_OFF } from '../../words/lexicon/topic-phrases';
import { says } from '../../words/phrases';
import { sharedBy, termsOf } from '../../words/terms';
import { has, hasKnownWords } from '../cues/match';
import { isQuestion, isStatement, ITEM_CHARS, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Scene } from '../reading/scene';
import { questionIn, type Speech } from '../reading/speech';
import type { Finding } from './finding';

const BRIEF_CHARS = 40;

/** Words that steer work under way, or answer Claude's question, are a decision in any language. */
export function steeringIn(speech: Speech, scene: Scene): Finding[] {
  if (speech.occasion === 'prompt') return adjustmentIn(speech, scene);
  const question = speech.occasion === 'answer' ? questionIn(scene) : undefined;
  // In a language without cues a yes cannot be told from a no, so both sides are quoted.
  if (question && !hasKnownWords(question) && speech.text.length <= BRIEF_CHARS && weightOf(question) >= 3)
    return isQuestion(speech.text) ? [] : [answer(question, excerpt(speech.text, BRIEF_CHARS))];
  const words = statedIn(speech);
  if (words === '' || speech.text.length > ITEM_CHARS * 2 || has(words, 'report')) return [];
  if (speech.occasion === 'steer') {
    const isNewTask = scene.isInterrupted && has(words, 'request', 'polite') && !has(words, 'negation', 'changeOfMind');
    return isNewTask || isObservation(words) ? [] : [{ kind: 'decision', by: 'user', parts: [words] }];
  }
  if (!question || weightOf(question) === 0 || has(question, 'procedure')) return [];
  if (speech.paragraphs.flat().some(isQuestion) || has(words, 'request', 'polite')) return [];
  return takesUp(words, scene) ? [answer(question, words)] : [];
}

/** A person may ignore the question. An answer takes half its terms from Claude's last words. */
function takesUp(words: string, { said }: Scene): boolean {
  const terms = termsOf(words);
  const lastWords = said.slice(-6).map(({ text }) => text);
  return sharedBy(terms, termsOf(lastWords.join(' '))) * 2 >= terms.size;
}

/** Asking for what Claude has just built to be otherwise settles how it is to be. */
function adjustmentIn({ text, paragraphs }: Speech, scene: Scene): Finding[] {
  if (scene.edited.size === 0 || text.length > ITEM_CHARS || !has(text, 'adjustment')) return [];
  if (has(text, 'report', 'touchUp', 'aside')) return [];
  const words = paragraphs.flat().find((sentence) => has(sentence, 'adjustment') && has(sentence, 'request', 'polite'));
  if (!words || weightOf(words) < 3 || leadsOn(words) || says(ROUNDS_OFF, words) || says(HANDS_IN, words)) return [];
  const isAboutIt = subjectOf(words).filter((term) => scene.mentions(term)).length * 3 >= weightOf(words);
  return isAboutIt ? [{ kind: 'decision', by: 'user', parts: [trimmed(words)] }] : [];
}

export function answer(question: string, words: string): Finding {
  return { kind: 'decision', by: 'user', frame: 'answer', parts: [excerpt(question, 160), words] };
}

export function isObservation(words: string): boolean {
  return has(words, 'observation') && !has(words, 'negation');
}

/** What a person stated, without what they asked or mused about. */
export function statedIn({ paragraphs }: Speech): string {
  const stated = paragraphs.flat().filter((sentence) => isStatement(sentence) && !has(sentence, 'aside'));
  return excerpt(trimmed(stated.join(' ')), ITEM_CHARS);
}
