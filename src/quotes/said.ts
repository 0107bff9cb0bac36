import type { Message } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import {
  CHOOSES,
  FOR_NOW,
  PERMITS,
  PROPOSES,
  REJECTS,
  REPORTS_FAULT,
  ASKS_CHORE,
  SETS_RULE,
} from '../words/lexicon/settling';
import { ANSWERS, POINTS_BACK } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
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

export function isQuestion(sentence: string): boolean {
  return /[?？][^\p{L}\d]{0,6}$|^¿/u.test(sentence);
}

export function setsRule(sentence: string): boolean {
  const own = sentence.replace(CITED, '…');
  return !isQuestion(sentence) && says(SETS_RULE, own) && !says(FOR_NOW, own);
}

/** What stood around a message. */
export interface Setting {
  /** The user's rules from before it. */
  rules: Line[];
  /** The question with which Claude's last reply ended. */
  asked: string | undefined;
  /** It came while Claude worked, or stopped it. */
  isInterjection: boolean;
  /** It came in the middle of a task, and Claude edited files for it. */
  isCarriedOut: boolean;
}

/** The sentences of a message that set or lift a rule. */
export function rulesIn({ words, at }: Message, { rules, asked }: Setting): Line[] {
  const lifts = (sentence: string): boolean => {
    if (isQuestion(sentence) || !says(PERMITS, sentence)) return false;
    const terms = termsOf(sentence);
    return rules.some(({ text }) => sharedBy(termsOf(text), terms) >= Math.max(1, terms.size / 3));
  };
  return statementsIn(words)
    .filter(({ sentence }) => setsRule(sentence) || lifts(sentence))
    .map(({ sentence, before }) => ({
      section: 'decisions',
      text: quoted(sentence, at.line) + (leansOnContext(sentence) ? contextOf(before, asked) : ''),
      source: 'said',
      isRule: true,
      line: at.line,
      time: at.timestamp,
    }));
}

/** What a message chooses, rejects or corrects. A short message is quoted whole, since the rest often says why. */
export function choicesIn({ words, at, hasPaste, how }: Message, setting: Setting): Line[] {
  const all = statementsIn(words).map(({ sentence }) => sentence);
  const isInstruction = (sentence: string): boolean => says(SETS_RULE, sentence.replace(CITED, '…'));
  // A rule is listed by itself, and a ban for the moment not at all.
  const sentences = all.filter(
    (sentence) =>
      isQuestion(sentence) || !isInstruction(sentence) || (says(FOR_NOW, sentence) && says(CHOOSES, sentence)),
  );
  const found = sentences.flatMap((sentence) => {
    const section = sectionOf(sentence);
    return section ? [{ section, words: sentence }] : [];
  });
  const whole = sentences.join(' ');
  const isShort = words.length <= SHORT_MESSAGE && sentences.length === all.length;
  const section =
    found[0]?.section ?? (how !== 'command' && !hasPaste && steers(sentences, setting) ? 'decisions' : undefined);
  const answers = setting.asked !== undefined && !setting.isInterjection && leansOnContext(whole);
  return (isShort && section ? [{ section, words: whole }] : found).map((choice) => ({
    section: choice.section,
    text: quoted(choice.words, at.line) + (answers ? contextOf(undefined, setting.asked) : ''),
    source: 'said',
    line: at.line,
    time: at.timestamp,
  }));
}

function sectionOf(sentence: string): Line['section'] | undefined {
  const own = sentence.replace(CITED, '…');
  if (isQuestion(sentence) || subjectOf(sentence).length < TERMS_TO_STAND_ALONE) return undefined;
  if (says(REJECTS, own)) return 'doNotRepeat';
  const isChore = /^\W*(?:\w+,? ){0,4}let'?s/i.test(own) && says(ASKS_CHORE, own);
  return says(CHOOSES, own) && !isChore ? 'decisions' : undefined;
}

/** With no word of choosing, what happened around a message shows that it changed the course of the work. */
function steers(sentences: string[], { isInterjection, isCarriedOut }: Setting): boolean {
  const whole = sentences.join(' ');
  const terms = subjectOf(whole).length;
  if (says(ANSWERS, whole)) return false;
  if (isInterjection && !sentences.some(isQuestion) && termsOf(whole).size > 0)
    return !says(REPORTS_FAULT, whole) && (terms > 0 || !says(ASKS_CHORE, whole) || / before | first/.test(whole));
  const onlyAsks = sentences.every(isQuestion) && !says(PROPOSES, whole);
  return (
    isCarriedOut &&
    terms >= TERMS_TO_STAND_ALONE &&
    !onlyAsks &&
    !says(REPORTS_FAULT, whole) &&
    !says(ASKS_CHORE, whole)
  );
}

function contextOf(before: string | undefined, asked: string | undefined): string {
  if (before !== undefined && before.length <= SHORT_MESSAGE && subjectOf(before).length > 0)
    return ` (${quotation(before)})`;
  return asked === undefined ? '' : ` (Claude: ${quotation(asked)})`;
}

/** Each sentence, with the one that it may lean on: the one before it, or the lead-in of its list. */
function statementsIn(words: string): { sentence: string; before: string | undefined }[] {
  let leadIn: string | undefined;
  return words.split('\n').flatMap((paragraph) => {
    const sentences = sentencesOf(paragraph.replace(LIST_MARK, ''));
    const above = LIST_MARK.test(paragraph) ? leadIn : undefined;
    if (!LIST_MARK.test(paragraph)) leadIn = /[:：]$/.test(paragraph) ? sentences.at(-1) : undefined;
    // A lead-in such as "Never do any of these:" is no sentence until its items follow.
    const carriesRule = above !== undefined && says(SETS_RULE, above);
    return sentences
      .filter((sentence) => !/[:：]$/.test(sentence))
      .map((sentence, index) => ({
        sentence: carriesRule && index === 0 ? `${above} ${sentence}` : sentence,
        before: sentences[index - 1],
      }));
  });
}

function leansOnContext(words: string): boolean {
  return subjectOf(words).length < TERMS_TO_STAND_ALONE && (says(POINTS_BACK, words) || says(ANSWERS, words));
}

function quoted(words: string, line: number): string {
  return words.length <= LONGEST_QUOTED
    ? quotation(words)
    : t('The user gave an instruction that is too long to quote, on line {0} of the transcript.', line);
}
