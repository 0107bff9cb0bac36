import type { Message } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { oneLine } from '../text/excerpt';
import { subjectOf } from '../topics/subject';
import type { EventOf } from '../transcript/events';
import { ABOUT_PROCEDURE, AGREES, DECLINES, PROPOSAL_HEADING } from '../words/lexicon/settling';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { passagesOf, proseOf } from './prose';
import { isQuestion } from './said';

const LONGEST_PART = 600;
const TERMS_OF_A_PROPOSAL = 3;
const RECOMMENDED = /\s?[(（](?:recommended|recomendad[oa]|추천|권장|推奨)[)）]/gi;
/** "B", "2)", "option 1", "let's do 2", "1번", "Aにしよう". A capital A opens too many sentences to count by itself. */
const PICKS_OPTION =
  /^\(?([1-9]|[A-E])(?:[),:]|\.?$| (?:does|seems|sounds|please|is|for)\b|번|番|[にで])|\b(?:[Oo]pt?|[Oo]ption|[Oo]pci[oó]n|[Oo]pção|do|with|for|prefer) ([1-9]|[A-E])(?=$|[,.!]| (?:for|please|then|and (?!\d)))/;
const OPTION = /^(?:(?:option|opci[oó]n|opção|옵션|案) ?)?\(?([1-9]|[A-E])(?:[).:：]| [-–—(])/i;

/** The user's answers to Claude's multiple-choice questions. */
export function answersIn({ call: { action }, detail, at }: EventOf<'toolResult'>): Line[] {
  if (detail?.kind !== 'answers' || action.kind !== 'ask') return [];
  return detail.answers.flatMap(({ question, answer, notes = '' }): Line[] => {
    const options = action.questions.find((asked) => asked.question === question)?.options ?? [];
    const picked = options.filter(({ label }) => answer === label || answer.split(', ').includes(label));
    const labels = picked.map(({ label }) => label.replace(RECOMMENDED, '')).join(', ');
    const [meaning] = picked.length === 1 ? sentencesOf(picked[0]?.description ?? '') : [];
    const typed = oneLine([picked.length === 0 ? answer : '', notes.trim() === answer.trim() ? '' : notes].join(' '));
    const isAskingBack = picked.length === 0 && isQuestion(sentencesOf(typed)[0] ?? '?');
    if (isAskingBack || (typed === '' && says(ABOUT_PROCEDURE, `${question} ${labels}`))) return [];
    const chosen = [meaning ? `${labels}: ${meaning}` : labels, typed && quotation(typed)].filter(Boolean).join(' ');
    return [exchange(questionIn(question), chosen, at)];
  });
}

/** A proposal in Claude's last reply with the user's yes or no, or the option that they picked from it. */
export function verdictIn({ words, at }: Message, reply: string, ledToEdits: boolean): Line[] {
  const [opening = ''] = words.split('\n');
  const [first = ''] = sentencesOf(opening);
  const [, ...picks] = PICKS_OPTION.exec(first) ?? [];
  const pick = picks.find(Boolean);
  const agrees = says(AGREES, first) && isAnswerOnly(first);
  const isVerdict = pick !== undefined || ((agrees || says(DECLINES, first)) && !isQuestion(first));
  if (!isVerdict || reply === '' || first.length > LONGEST_PART) return [];
  const proposal = pick === undefined ? proposalIn(reply, agrees && ledToEdits) : optionIn(proseOf(reply), pick);
  return proposal === undefined
    ? []
    : [exchange(proposal, quotation(opening.length <= LONGEST_PART ? opening : first), at)];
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
  return fitting.find((text) => subjectOf(text).length >= TERMS_OF_A_PROPOSAL);
}

/** A yes to "A or B?" says nothing, and one to "Shall I commit?" nothing that lasts. */
function proposalIn(reply: string, isCarriedOut: boolean): string | undefined {
  const closing = closingQuestionOf(reply);
  const [question, another] = sentencesOf(closing ?? '').filter(isQuestion);
  if (another || /\b(?:or|ou|[Ww]hich)\b|, o /.test(question ?? '')) return undefined;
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
