import { ownWords, requestIn, type OwnWords } from '../dialogue/own-words';
import type { Prompt } from '../transcript/events';
import { ASKS, CARRIES_ON, NEW_TOPIC, POINTS_BACK, ROUNDS_OFF } from '../words/lexicon/topic-phrases';
import { says, without, type Phrases } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { isFollowUp } from './follow-up';
import { subjectOf } from './subject';

/** How a prompt's wording stands to what came before, from the most independent to the least. */
export type Stance = 'announces' | 'asks' | 'states' | 'leans' | 'follows';

/** Only a prompt's opening tells: further on, "it" and "instead" refer to the prompt itself. */
const OPENING_CHARS = 120;
/** In any language, a shorter remark needs the conversation to be understood. */
const CHARS_OF_A_STATEMENT = 20;
const OPTION = /^\(?(?:\d{1,2}[.):]?|[a-e][.):]) /i;
const COMMAND_NAME = /^\/\S+/;

export interface Wording {
  stance: Stance;
  subject: string[];
  isQuestion: boolean;
}

export function wordingOf(prompt: Prompt): Wording {
  const own = ownWords(prompt.source === 'command' ? prompt.text.replace(COMMAND_NAME, '') : requestIn(prompt));
  const subject = subjectOf(without(NEW_TOPIC, own.words));
  return { stance: stanceOf(prompt, own, subject), subject, isQuestion: /[?？]$/.test(own.words) };
}

function stanceOf(prompt: Prompt, { words, hasPaste }: OwnWords, subject: string[]): Stance {
  if (prompt.source === 'plan') return 'asks';
  if (isFollowUp(prompt)) return 'follows';
  if (says(NEW_TOPIC, words.slice(0, OPENING_CHARS))) return 'announces';
  if (subject.length === 0) return 'follows';
  const sentences = sentencesOf(words).slice(0, 3);
  const opening = sentences[0]?.slice(0, OPENING_CHARS) ?? '';
  if (OPTION.test(opening) || says(CARRIES_ON, opening)) return 'leans';
  if (opensWith(POINTS_BACK, opening) || opensWith(ROUNDS_OFF, opening)) return 'leans';
  if (prompt.source === 'command' || sentences.some((sentence) => says(ASKS, sentence))) return 'asks';
  return hasPaste || prompt.pasted.length > 0 || words.length < CHARS_OF_A_STATEMENT ? 'leans' : 'states';
}

// In "write a parser and test it", the prompt has itself said what "it" is.
function opensWith(phrases: Phrases, opening: string): boolean {
  const [before = '', after] = without(phrases, opening).split('\n');
  return after !== undefined && subjectOf(before).length === 0;
}
