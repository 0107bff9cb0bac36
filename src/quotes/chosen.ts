import type { Message } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { oneLine } from '../text/excerpt';
import { subjectOf } from '../topics/subject';
import type { EventOf } from '../transcript/events';
import {
  ABOUT_PROCEDURE,
  AGREES,
  ASKS_CHORE,
  ASKS_MEANING,
  DECLINES,
  PROPOSAL_HEADING,
  PROPOSES,
} from '../words/lexicon/settling';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { termsOf } from '../words/terms';
import { passagesOf, proseOf } from './prose';
import { chooses, isQuestion, setsRule } from './said';

const LONGEST_PART = 600;
const TERMS_OF_A_PROPOSAL = 3;
const RECOMMENDED = /\s?[(（](?:recommended|recomendad[oa]|추천|권장|推奨)[)）]/gi;
/** "B", "2)", "option 1", "let's do 2", "1번", "Aにしよう". A capital A opens too many sentences to count by itself. */
const PICKS_OPTION =
  /^\(?([1-9]|[A-E])(?:[),:]|\.?$| (?:does|seems|sounds|please|is|for)\b|번|番|[にで])|\b(?:[Oo]pt?|[Oo]ption|[Oo]pci[oó]n|[Oo]pção|do|with|for|prefer) ([1-9]|[A-E])(?=$|[,.!]| (?:for|please|then|and (?!\d)))|^(?:방법|옵션|案|方法) ?([1-9]|[A-E])/;
const OFFERS_CHOICE = /\b(?:[Oo]r|[Oo]u|[Ww]hich)\b|, o |아니면|それとも/;
const OPTION = /^(?:(?:option|approach|opci[oó]n|opção|옵션|방법|案|方法) ?)?\(?([1-9]|[A-E])(?:[).:：]| [-–—(])/i;

/** What Claude did after a message: it changed files, only made other calls, or only replied. */
export type Outcome = 'edits' | 'errand' | 'talk';

/** The user's answers to Claude's multiple-choice questions, in the turn that `prompt` opened. */
export function answersIn({ call: { action }, detail, at }: EventOf<'toolResult'>, prompt: string): Line[] {
  if (detail?.kind !== 'answers' || action.kind !== 'ask') return [];
  return detail.answers.flatMap(({ question, answer, notes = '' }): Line[] => {
    const { header = '', options = [] } = action.questions.find((asked) => asked.question === question) ?? {};
    const picked = options.filter(({ label }) => answer === label || answer.split(', ').includes(label));
    const labels = picked.map(({ label }) => label.replace(RECOMMENDED, '')).join(', ');
    const [meaning] = picked.length === 1 ? sentencesOf(picked[0]?.description ?? '') : [];
    const typed = oneLine([picked.length === 0 ? answer : '', notes.trim() === answer.trim() ? '' : notes].join(' '));
    const isAskingBack = picked.length === 0 && isQuestion(sentencesOf(typed)[0] ?? '?');
    const isYes = says(AGREES, labels);
    const subject = `${header} ${question} ${labels} ${isYes ? (meaning ?? '') : ''}`;
    const isProcedure = says(ABOUT_PROCEDURE, subject) || (isYes && says(ASKS_CHORE, question));
    // What the user meant by a question matters only until it is answered.
    if (isQuestion(prompt) && !says(PROPOSES, prompt) && says(ASKS_MEANING, question)) return [];
    if (isAskingBack || (isProcedure && !chooses(typed) && !setsRule(typed))) return [];
    const chosen = [meaning ? `${labels}: ${meaning}` : labels, typed && quotation(typed)].filter(Boolean).join(' ');
    return [exchange(questionIn(question), chosen, at)];
  });
}

/** A proposal in Claude's last reply with the user's yes or no, or the option that they picked from it. */
export function verdictIn({ words, at }: Message, reply: string, ledTo: Outcome): Line[] {
  const [opening = ''] = words.split('\n');
  const [first = ''] = sentencesOf(opening);
  if (reply === '' || first.length > LONGEST_PART) return [];
  const asked = askedBefore(first, reply, ledTo);
  return asked === undefined ? [] : [exchange(asked, quotation(opening.length <= LONGEST_PART ? opening : first), at)];
}

export function picksOption(words: string): boolean {
  return PICKS_OPTION.test(sentencesOf(words)[0] ?? '');
}

export function agrees(words: string): boolean {
  const [first = ''] = sentencesOf(words);
  return says(AGREES, first) && isAnswerOnly(first) && !isQuestion(first);
}

/** The part of a reply that a sentence answers. */
function askedBefore(answer: string, reply: string, ledTo: Outcome): string | undefined {
  const pick = PICKS_OPTION.exec(answer)?.slice(1).find(Boolean);
  if (pick !== undefined) return optionIn(proseOf(reply), pick);
  if (isQuestion(answer)) return undefined;
  // A bare yes to an errand settles nothing that lasts.
  if (agrees(answer))
    return ledTo === 'errand' && !/ [-–—] |, /.test(answer) ? undefined : proposalIn(reply, ledTo === 'edits');
  return says(DECLINES, answer) ? proposalIn(reply, false) : undefined;
}

/** "OK" also opens a message that answers nothing. */
function isAnswerOnly(sentence: string): boolean {
  return !/^ok/i.test(sentence) || subjectOf(sentence).length === 0;
}

/** The question with which a reply ends. If it only asks "Shall I?", what stands before it says what. */
export function closingQuestionOf(reply: string): string | undefined {
  if (!isQuestion(reply.slice(-400).trim().split('\n').at(-1) ?? '') && !/\? [^?\n]{0,200}$/.test(reply.slice(-400)))
    return undefined;
  const rows = proseOf(reply);
  const sentences = sentencesOf(rows.at(-1) ?? '');
  const question = sentences.slice(sentences.findIndex(isQuestion)).join(' ');
  const candidates = [question, ...[1, 2, 3, 4].map((count) => rows.slice(-count).join(' '))];
  const fitting = candidates.filter(({ length }) => length <= LONGEST_PART);
  const telling = fitting.find((text) => subjectOf(text).length >= TERMS_OF_A_PROPOSAL);
  return telling ?? fitting.slice(0, 1).find((text) => termsOf(text).size >= TERMS_OF_A_PROPOSAL);
}

/** A yes to "A or B?" says nothing, and one to "Shall I commit?" nothing that lasts. */
function proposalIn(reply: string, isCarriedOut: boolean): string | undefined {
  const closing = closingQuestionOf(reply);
  const [question, another] = sentencesOf(closing ?? '').filter(isQuestion);
  if (another || OFFERS_CHOICE.test(question ?? '')) return undefined;
  const outline = isCarriedOut ? outlineIn(reply) : undefined;
  return outline ?? (question === undefined || says(ABOUT_PROCEDURE, question) ? undefined : closing);
}

/** The numbered steps under a heading such as "Proposed fix", if the reply has only one. */
function outlineIn(reply: string): string | undefined {
  const passages = passagesOf(reply);
  const [heading, another] = passages.filter(({ kind, text }) => kind === 'heading' && says(PROPOSAL_HEADING, text));
  if (!heading || another) return undefined;
  const below = passages.slice(passages.indexOf(heading) + 1);
  const end = below.findIndex(({ kind }) => kind === 'heading');
  const steps = below
    .slice(0, end === -1 ? undefined : end)
    .filter(({ text, depth }) => depth === 1 && /^\d+\. /.test(text));
  const outline = [heading, ...steps]
    .map(({ text }) => text.replace(/[:：]$/, ''))
    .join('; ')
    .replace('; ', ': ');
  return steps.length > 0 && outline.length <= LONGEST_PART ? outline : undefined;
}

function optionIn(rows: string[], pick: string): string | undefined {
  const at = rows.findLastIndex((row) => OPTION.exec(row)?.[1]?.toUpperCase() === pick);
  const [option, next = ''] = at === -1 ? [] : rows.slice(at);
  if (option === undefined) return undefined;
  const isOnlyTitle = option.length < 80 && !OPTION.test(next) && !isQuestion(next) && !/[:：]$/.test(next);
  return [isOnlyTitle ? `${option}: ${next}`.replace(/: $/, '') : option, option].find(
    ({ length }) => length <= LONGEST_PART,
  );
}

function questionIn(text: string): string {
  const whole = oneLine(text);
  return whole.length <= LONGEST_PART / 2 ? whole : (sentencesOf(whole).findLast(isQuestion) ?? whole);
}

function exchange(question: string, answer: string, at: Message['at']): Line {
  return { section: 'decisions', text: `${question} → ${answer}`, source: 'chosen', line: at.line, time: at.timestamp };
}
