import { repeatsEarlierWords } from '../dialogue/forgetting';
import type { Message } from '../dialogue/turns';
import { openingQuotation, quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import { REPEATING } from '../words/lexicon/forgetting';
import {
  ASKS_FOR_RULE,
  CHOOSES,
  FOR_NOW,
  OPENS_QUESTION,
  PERMITS,
  PROPOSES,
  REJECTS,
  REPORTS_FAULT,
  REQUIRES,
  SETS_RULE,
  WITHDRAWS,
} from '../words/lexicon/settling';
import { ANSWERS, POINTS_BACK } from '../words/lexicon/topic-phrases';
import { around, says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { sharedBy, termsOf } from '../words/terms';

/** A longer sentence is named by its place, since a quotation is never cut. */
const LONGEST_QUOTED = 2000;
/** A choice in a message this short is quoted with the rest of it, which often gives the reason. */
const SHORT_MESSAGE = 400;
const TERMS_TO_STAND_ALONE = 2;
const LIST_MARK = /^(?:[-*+•]|\d{1,2}[.)]|\/[\w:-]+) +/;
/** Words that the user only cites. */
const CITED = /`[^`]{1,300}`|"[^"]{1,300}"|“[^”]{1,300}”|「[^」]{1,300}」/g;

const COMMAND = / \/[\w:-]+(?: [-—]\S+)*/g;
const FIRST_CLAUSE = /^.{1,300}?(?=[,;、] ?| [-–—] )/;
const REPLACES = / [-=]> |→/;

/** What stood around a message. */
export interface Setting {
  /** The user's rules from before it. */
  rules: Line[];
  /** The question with which Claude's last reply ended. */
  asked: () => string | undefined;
  /** It sent a plan back, or had Claude change again what it had just changed. */
  amends: 'plan' | 'edits' | undefined;
}

interface Statement {
  sentence: string;
  /** The sentence before it in its paragraph. */
  before?: string;
}

export function isQuestion(sentence: string): boolean {
  return /[?？][^\p{L}\d]{0,6}$|^¿/u.test(sentence);
}

export function setsRule(sentence: string, isBesidePaste = false): boolean {
  return instructs(sentence, isBesidePaste) && !says(FOR_NOW, uncited(sentence));
}

/** The sentences of a message that set or lift a rule. */
export function rulesIn({ words, at, hasPaste }: Message, setting: Setting): Line[] {
  return statementsIn(words)
    .filter(({ sentence }) => setsRule(sentence, hasPaste) || lifts(sentence, setting.rules))
    .map((rule) => ({ ...lineOf('decisions', rule.sentence, contextOf(rule, setting) ?? '', at), isRule: true }));
}

/** What a message chooses, rejects or amends. A short message is quoted whole, since the rest often says why. */
export function choicesIn(message: Message, setting: Setting): Line[] {
  const { words, at, hasPaste } = message;
  const all = statementsIn(words);
  // A rule is listed by itself, and a ban for the moment not at all.
  const others = all.filter(({ sentence }) => {
    const isChoiceForNow = says(FOR_NOW, sentence) && says(CHOOSES, sentence);
    return isChoiceForNow || !(instructs(sentence, hasPaste) || lifts(sentence, setting.rules));
  });
  const choices = others.flatMap((choice) => {
    const section = sectionOf(choice.sentence);
    const context = section && contextOf(choice, setting);
    const isClear =
      context !== undefined && termsOf(choice.sentence.replace(COMMAND, '') + context).size >= TERMS_TO_STAND_ALONE;
    if (says(WITHDRAWS, choice.sentence) && !isQuestion(choice.sentence))
      return [lineOf('decisions', choice.sentence, '', at)];
    return section && isClear ? [lineOf(section, choice.sentence, context, at)] : [];
  });
  if (words.length > SHORT_MESSAGE || hasPaste || others.length < all.length) return choices;

  const whole = words.replaceAll('\n', ' ');
  const section = choices[0]?.section ?? (isAmendment(whole, setting) ? 'decisions' : undefined);
  const needsQuestion = section && all[0] && choices.length > 0 && leansOnContext(all[0].sentence);
  return section
    ? [lineOf(section, whole, needsQuestion ? (contextOf({ sentence: whole }, setting) ?? '') : '', at)]
    : [];
}

function instructs(sentence: string, isBesidePaste: boolean): boolean {
  const own = uncited(sentence);
  // In "Write the test first, is it a small change?" only the end asks.
  const stated = isQuestion(own) ? (FIRST_CLAUSE.exec(own)?.[0] ?? '') : own;
  if (isQuestion(own) && says(ASKS_FOR_RULE, own)) return true;
  if (says(REPEATING, stated) && repeatsEarlierWords(stated) && subjectOf(stated).length >= TERMS_TO_STAND_ALONE)
    return true;
  if (says(OPENS_QUESTION, stated)) return false;
  // "Make sure it works" names nothing that could last.
  return (
    says(SETS_RULE, stated) || (!isBesidePaste && says(REQUIRES, stated) && termsOf(stated).size > TERMS_TO_STAND_ALONE)
  );
}

/** Whether a sentence allows or asks for what a rule is about. Unlisted, it would leave that rule standing alone. */
function lifts(sentence: string, rules: Line[]): boolean {
  if (isQuestion(sentence) || !says(PERMITS, sentence)) return false;
  const terms = termsOf(sentence);
  return rules.some(({ text }) => {
    const ruled = termsOf(openingQuotation(text) ?? text);
    return sharedBy(ruled, terms) >= Math.max(1, ruled.size / 3, terms.size / 3);
  });
}

function sectionOf(sentence: string): Line['section'] | undefined {
  if (isQuestion(sentence)) return undefined;
  if (says(REJECTS, uncited(sentence))) return 'doNotRepeat';
  return says(CHOOSES, uncited(sentence)) ? 'decisions' : undefined;
}

/** With no word of choosing, a message says how the work is to be if it sends a plan back, or dictates a rewording. */
function isAmendment(words: string, { amends }: Setting): boolean {
  const own = uncited(words);
  const onlyAsks = sentencesOf(own).every(isQuestion) && !says(PROPOSES, own);
  if (amends === undefined || onlyAsks || subjectOf(words).length < TERMS_TO_STAND_ALONE) return false;
  const dictatesWording = own !== words || (REPLACES.test(words) && !isQuestion(words));
  return amends === 'plan' || (dictatesWording && !says(REPORTS_FAULT, own));
}

/** What a sentence needs beside it: nothing, the sentence before, or Claude's question. Unknown if there is neither. */
function contextOf({ sentence, before }: Statement, { asked }: Setting): string | undefined {
  if (!leansOnContext(sentence)) return '';
  if (before !== undefined && before.length <= SHORT_MESSAGE && subjectOf(before).length > 0)
    return ` (${quotation(before)})`;
  const question = asked();
  if (question !== undefined) return ` (Claude: ${quotation(question)})`;
  return subjectOf(sentence).length > TERMS_TO_STAND_ALONE ? '' : undefined;
}

/** It answers, or says "it" or "that" before it has named anything. */
function leansOnContext(sentence: string): boolean {
  const [beforePointer] = around(POINTS_BACK, sentence) ?? [];
  const isBare = subjectOf(sentence).length < TERMS_TO_STAND_ALONE;
  const pointsBack = beforePointer !== undefined && (isBare || subjectOf(beforePointer).length === 0);
  return pointsBack || (isBare && says(ANSWERS, sentence));
}

function statementsIn(words: string): Statement[] {
  let leadIn: string | undefined;
  return words.split('\n').flatMap((paragraph) => {
    const sentences = sentencesOf(paragraph.replace(LIST_MARK, ''));
    const above = LIST_MARK.test(paragraph) ? leadIn : undefined;
    if (!LIST_MARK.test(paragraph)) leadIn = /[:：]$/.test(paragraph) ? sentences.at(-1) : undefined;
    // A lead-in such as "Never do any of these:" is no sentence until its items follow.
    const carriesRule = above !== undefined && instructs(above, false);
    return sentences
      .filter((sentence) => !/[:：]$/.test(sentence))
      .map((sentence, index) => ({
        sentence: carriesRule && index === 0 ? `${above} ${sentence}` : sentence,
        before: sentences[index - 1],
      }));
  });
}

function uncited(sentence: string): string {
  return sentence.replace(CITED, '…');
}

function lineOf(section: Line['section'], words: string, context: string, { line, timestamp }: Message['at']): Line {
  const text =
    words.length <= LONGEST_QUOTED
      ? quotation(words) + context
      : t('The user gave an instruction that is too long to quote, on line {0} of the transcript.', line);
  return { section, text, source: 'said', line, time: timestamp };
}
