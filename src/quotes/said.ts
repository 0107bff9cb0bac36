import type { Message } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import { CHOOSES, FOR_NOW, PERMITS, REJECTS, SETS_RULE } from '../words/lexicon/settling';
import { POINTS_BACK } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { sharedBy, termsOf } from '../words/terms';

/** A longer sentence is named by its place, since a quotation is never cut. */
const LONGEST_QUOTED = 2000;
/** A choice in a message this short is quoted with the rest of it, which often gives the reason. */
const SHORT_MESSAGE = 300;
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

/** The sentences of a message that set or lift a rule. `rules` are those that came before it. */
export function rulesIn({ words, at }: Message, rules: Line[]): Line[] {
  const lifts = (sentence: string): boolean => {
    if (isQuestion(sentence) || !says(PERMITS, sentence)) return false;
    const terms = termsOf(sentence);
    return rules.some(({ text }) => sharedBy(termsOf(text), terms) > 0);
  };
  return statementsIn(words)
    .filter(({ sentence }) => setsRule(sentence) || lifts(sentence))
    .map(({ sentence, before }) => ({
      section: 'decisions',
      text: quoted(sentence, at.line) + (before && needsContext(sentence) ? ` (${quotation(before)})` : ''),
      source: 'said',
      isRule: true,
      line: at.line,
      time: at.timestamp,
    }));
}

/** The sentences that make a choice or reject something, and can be understood by themselves. */
export function choicesIn({ words, at }: Message): Line[] {
  const sentences = statementsIn(words)
    .map(({ sentence }) => sentence)
    .filter((sentence) => !isQuestion(sentence) && !setsRule(sentence));
  const isBanForNow = (sentence: string): boolean => says(SETS_RULE, sentence) && !says(CHOOSES, sentence);
  const sectionOf = (sentence: string): Line['section'] | undefined => {
    const own = sentence.replace(CITED, '…');
    if (isBanForNow(own) || subjectOf(sentence).length < TERMS_TO_STAND_ALONE) return undefined;
    return says(CHOOSES, own) ? 'decisions' : says(REJECTS, own) ? 'doNotRepeat' : undefined;
  };
  const found = sentences.flatMap((sentence) => {
    const section = sectionOf(sentence);
    return section ? [{ section, sentence }] : [];
  });
  const isWholeMessage =
    words.length <= SHORT_MESSAGE && !sentences.some(isBanForNow) && !sentencesOf(words).some(setsRule);
  const chosen = found[0] && isWholeMessage ? [{ ...found[0], sentence: words.replaceAll('\n', ' ') }] : found;
  return chosen.map(({ section, sentence }) => ({
    section,
    text: quoted(sentence, at.line),
    source: 'said',
    line: at.line,
    time: at.timestamp,
  }));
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

function needsContext(sentence: string): boolean {
  return says(POINTS_BACK, sentence) && subjectOf(sentence).length < TERMS_TO_STAND_ALONE;
}

function quoted(words: string, line: number): string {
  return words.length <= LONGEST_QUOTED
    ? quotation(words)
    : t('The user gave an instruction that is too long to quote, on line {0} of the transcript.', line);
}
