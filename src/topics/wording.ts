import { requestIn, typedAtStart } from '../dialogue/typed';
import type { Prompt } from '../transcript/events';
import { ANSWERS, ASKS, CARRIES_ON, NEW_TOPIC, POINTS_BACK, ROUNDS_OFF } from '../words/lexicon/topic-phrases';
import { around, says, type Phrases } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { subjectOf } from './subject';

/** Only a prompt's opening tells: further on, "it" and "instead" refer to the prompt itself. */
const OPENING_CHARS = 120;
const OPTION = /^\(?(?:\d{1,2}[.):]?|[a-e][.):]) /i;
const COMMAND_OR_LINK = /^\/[\w:-]+(?!\S)|https?:\/\/[!-~]+/g;
const ERROR_MESSAGE = /error\b|exception\b|\b(?:erro|failed|cannot|not found|undefined)\b|에러|오류|エラー/i;
/** With fewer terms, sharing none with the conversation means little. */
const TERMS_OF_A_REQUEST = 2;
const TERMS_OF_A_REPORT = 4;

/** What the person wrote, without pastes, links and a command's name. An approved plan is Claude's. */
export function wordsIn(prompt: Prompt): string {
  if (prompt.source === 'plan') return '';
  return typedAtStart(requestIn(prompt)).words.replace(COMMAND_OR_LINK, '').trim();
}

/** What follows "Something different:" and its like, if the words open that way. */
export function announcedIn(words: string): string | undefined {
  const [before, after] = around(NEW_TOPIC, words) ?? [];
  return before !== undefined && before.length < OPENING_CHARS ? after : undefined;
}

/** Whether the words ask for something, or ask a question, at their start. */
export function asks(words: string): boolean {
  return sentencesOf(words)
    .slice(0, 3)
    .some((sentence) => says(ASKS, sentence));
}

/** Whether the words could open a session: they ask for something or report it, and say what. */
export function standsAlone(words: string): boolean {
  if (leansBack(words)) return false;
  if (asks(words)) return subjectOf(words).length >= TERMS_OF_A_REQUEST;
  // A log often follows the first line of a report.
  const [report = ''] = words.split('\n');
  return subjectOf(report).length >= TERMS_OF_A_REPORT && !ERROR_MESSAGE.test(report);
}

/** Whether the words need the conversation: they answer, object, point back or round off the work. */
export function leansBack(words: string): boolean {
  if (OPTION.test(words) || says(ANSWERS, words)) return true;
  for (const sentence of sentencesOf(words)) {
    const opening = sentence.slice(0, OPENING_CHARS);
    if (says(CARRIES_ON, opening)) return true;
    // "Thanks, that works." may come before any request.
    if (subjectOf(sentence).length > 0) return opensWith(POINTS_BACK, opening) || opensWith(ROUNDS_OFF, opening);
  }
  return true;
}

// In "write a parser and test it", the prompt has itself said what "it" is.
function opensWith(phrases: Phrases, opening: string): boolean {
  const [before] = around(phrases, opening) ?? [];
  return before !== undefined && subjectOf(before).length === 0;
}
