import { repeatsEarlierWords } from '../dialogue/forgetting';
import type { Message } from '../dialogue/turns';
import { openingQuotation, quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import { REPEATING } from '../words/lexicon/forgetting';
import {
  ASKS_CHORE,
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
  STRESSES,
  WANTS,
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
  /** The goal, if this message began it. */
  task: string | undefined;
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

/** What a message settles: the sentences that set or lift a rule, and what it chooses, rejects or amends. */
export function saidIn(message: Message, setting: Setting): Record<'rules' | 'choices', Line[]> {
  const [rules, others]: [Line[], Statement[]] = [[], []];
  const all = statementsIn(message.words);
  for (const statement of all) {
    const { sentence } = statement;
    const isOrder = instructs(sentence, message.hasPaste);
    if ((isOrder && !says(FOR_NOW, uncited(sentence))) || lifts(sentence, setting.rules)) {
      const context = contextOf(statement, setting);
      // "Never do that again" is of no use without what it points to.
      if (context === undefined && termsOf(sentence).size < TERMS_TO_STAND_ALONE && says(POINTS_BACK, sentence))
        continue;
      rules.push({ ...lineOf('decisions', sentence, context ?? '', message.at), isRule: true });
    } else if (!isOrder || chooses(sentence)) {
      // A choice for the moment is listed, and a ban for the moment is not.
      others.push(statement);
    }
  }
  const choices = others.flatMap((statement) => choiceIn(statement, setting, message.at));
  const isShort = message.words.length <= SHORT_MESSAGE && !message.hasPaste && others.length === all.length;
  const isQuotedWhole = isShort && !holdsRequest(message, setting, choices.length > 0);
  return { rules, choices: isQuotedWhole ? wholeOf(message, choices[0]?.section, setting) : choices };
}

/** Beside a request for work, only the sentences that choose are kept. */
function holdsRequest({ words }: Message, { task }: Setting, hasChoice: boolean): boolean {
  const asks = (sentence: string): boolean =>
    task?.startsWith(sentence) === true || (hasChoice && /[?？:：]$/.test(sentence) && says(PROPOSES, sentence));
  return sentencesOf(uncited(words)).some((sentence) => asks(sentence) && !says(CHOOSES, sentence));
}

function choiceIn(statement: Statement, setting: Setting, at: Message['at']): Line[] {
  const { sentence } = statement;
  if (isQuestion(sentence)) return [];
  if (says(WITHDRAWS, sentence)) return [lineOf('decisions', sentence, '', at)];
  const own = uncited(sentence);
  // "We should redo the header" is the task itself, which the goal holds.
  const isTask = setting.task?.startsWith(sentence) === true;
  // After a request, "Make sure to…" says how it is to be done.
  const isCondition = statement.before !== undefined && says(STRESSES, own) && !says(ASKS_CHORE, own);
  const isChoice = isTask ? says(CHOOSES, own) : chooses(own) || isCondition;
  const section = says(REJECTS, own) ? 'doNotRepeat' : isChoice ? 'decisions' : undefined;
  const context = section && contextOf(statement, setting);
  const isClear =
    context !== undefined && termsOf(sentence.replace(COMMAND, '') + context).size >= TERMS_TO_STAND_ALONE;
  return section && isClear ? [lineOf(section, sentence, context, at)] : [];
}

/** A short message that chooses or amends, whole, since the rest of it often says why. */
function wholeOf({ words, at }: Message, section: Line['section'] | undefined, setting: Setting): Line[] {
  const whole = words.replaceAll('\n', ' ');
  if (!section) return isAmendment(whole, setting) ? [lineOf('decisions', whole, '', at)] : [];
  const needsQuestion = leansOnContext(statementsIn(words)[0]?.sentence ?? '');
  return [lineOf(section, whole, needsQuestion ? (contextOf({ sentence: whole }, setting) ?? '') : '', at)];
}

export function chooses(sentence: string): boolean {
  return says(CHOOSES, sentence) || says(WANTS, sentence);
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

/** With no word of choosing, a message says how the work is to be if it sends a plan back, or dictates a rewording. */
function isAmendment(words: string, { amends }: Setting): boolean {
  if (amends === undefined) return false;
  const own = uncited(words);
  const onlyAsks = sentencesOf(own).every(isQuestion) && !says(PROPOSES, own);
  if (onlyAsks || subjectOf(words).length < TERMS_TO_STAND_ALONE) return false;
  const dictatesWording = own !== words || (REPLACES.test(words) && !isQuestion(words));
  return amends === 'plan' || (dictatesWording && !says(REPORTS_FAULT, own));
}

/** What a sentence needs beside it: nothing, the sentence before, or Claude's question. Unknown if there is neither. */
function contextOf({ sentence, before }: Statement, { asked }: Setting): string | undefined {
  if (!leansOnContext(sentence)) return '';
  if (
    before !== undefined &&
    before.length <= SHORT_MESSAGE &&
    subjectOf(before).length > Number(leansOnContext(before))
  )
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
