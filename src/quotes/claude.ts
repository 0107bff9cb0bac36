import type { ApprovedPlan } from '../dialogue/turns';
import { quotation, type Line } from '../document/line';
import { t } from '../l10n/t';
import { subjectOf } from '../topics/subject';
import type { EventOf } from '../transcript/events';
import {
  CLAUDE_CHOOSES,
  CLAUDE_MUSES,
  CLAUDE_RULES_OUT,
  DECIDED_HEADING,
  DECISIONS_HEADING,
  GIVES_REASON,
} from '../words/lexicon/settling';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';
import { passagesOf, proseOf, type Passage } from './prose';
import { isQuestion } from './said';

const LONGEST_SENTENCE = 500;
const TERMS_TO_STAND_ALONE = 3;
const LONGEST_OUTLINE = 2500;
const MOST_PLAN_POINTS = 8;
/** A reason also stands after a dash or in brackets, or before "so". */
const REASON_BESIDE = / [—–-] \S|—| so |\)\.?$/;
const TITLE = /^(?:[#*].{1,50}|.{1,50}[:：])$/gm;
const NUMBER = /^(?:\p{L}{1,10} )?\d{1,2}(?:[.:)]|\.\d{1,2}\.?) /u;

/** The sentences in which Claude says outright what it chose or ruled out, and why. */
export function reasonsIn({ text, at }: EventOf<'reply'>): Line[] {
  const isCandidate = (words: string): boolean =>
    says(GIVES_REASON, words)
      ? rulesOut(words) || says(CLAUDE_CHOOSES, words)
      : REASON_BESIDE.test(words) && rulesOut(words);
  // Most replies hold none, and are not read as Markdown.
  const mayHoldOne = (row: string): boolean =>
    isCandidate(row) && sentencesOf(row).some((one) => isCandidate(one) && !says(CLAUDE_MUSES, one));
  if (!text.split('\n').some((row) => mayHoldOne(row.replace(/^\W+/, '')))) return [];
  const found = proseOf(text)
    .flatMap((passage) => sentencesOf(passage.replace(NUMBER, '')))
    .filter((sentence) => isCandidate(sentence) && isStatement(sentence));
  // After the first dead end, one with no reason of its own is mostly the same in other words.
  return found
    .filter((sentence) => says(GIVES_REASON, sentence) || sentence === found.find(rulesOut))
    .map((sentence) => ({
      section: rulesOut(sentence) ? 'doNotRepeat' : 'decisions',
      text: sentence,
      source: 'noted',
      line: at.line,
      time: at.timestamp,
    }));
}

/** The items that a closing reply lists under a title such as "Key decisions". */
export function decisionsListedIn({ text, at, isMidTurn }: EventOf<'reply'>): Line[] {
  const title = isMidTurn
    ? undefined
    : text.match(TITLE)?.find((row) => says(DECIDED_HEADING, row.replace(/[#*]/g, '')));
  if (title === undefined) return [];
  const below = passagesOf(text.slice(text.indexOf(title) + title.length));
  const end = below.findIndex(({ kind }) => kind !== 'item');
  return below
    .slice(0, end === -1 ? undefined : end)
    .flatMap(({ text: item, depth }) => (depth === 1 ? [item.replace(NUMBER, '')] : []))
    .filter(isStatement)
    .slice(0, MOST_PLAN_POINTS)
    .map((item) => ({ section: 'decisions', text: item, source: 'noted', line: at.line, time: at.timestamp }));
}

function rulesOut(sentence: string): boolean {
  return says(CLAUDE_RULES_OUT, sentence);
}

export function titleOf({ markdown }: ApprovedPlan): string | undefined {
  const [first] = passagesOf(markdown.slice(0, 2000).trim().split('\n\n', 2).join('\n\n'));
  return first && sentencesOf(first.text.replace(/^(?:implementation )?plano?: ?/i, ''))[0];
}

/** An approved plan with its steps, and the choices that it names as such or gives a reason for. */
export function planLines(plan: ApprovedPlan): Line[] {
  const title = titleOf(plan);
  if (title === undefined) return [];
  const passages = passagesOf(plan.markdown.replace(/\nIf you need specific details from before[^]*/, '')).slice(1);
  const texts = [
    [t('Approved plan: {0}', quotation(title)), ...aimIn(passages), ...stepsIn(passages)].join(' '),
    ...pointsIn(passages).map((point) => t('In the approved plan: {0}', quotation(point))),
  ];
  const { line, timestamp } = plan.at;
  return texts.map((text) => ({ section: 'decisions', text, source: 'chosen', line, time: timestamp }));
}

/** A plan's opening tells the present state first, and ends on what is to be. */
function aimIn(passages: Passage[]): string[] {
  const next = passages.findIndex(({ kind }, at) => kind === 'heading' && at > 0);
  const opening = passages.slice(0, next === -1 ? undefined : next).findLast(({ kind }) => kind === 'paragraph');
  const aim = sentencesOf(opening?.text ?? '')
    .slice(-2)
    .join(' ');
  const isProse = subjectOf(aim.replace(/`[^`]*`/g, '')).length >= TERMS_TO_STAND_ALONE;
  return isProse && isWhole(aim) ? [quotation(aim)] : [];
}

/** The plan's steps, each with the first thing that it says, in as much detail as fits. */
function stepsIn(passages: Passage[]): string[] {
  const numbered = passages.filter(({ text }) => NUMBER.test(text));
  const headings = numbered.filter(({ kind }) => kind === 'heading');
  const phases = headings.filter(({ depth }) => depth === headings[0]?.depth);
  const titlesOf = (steps: Passage[]): string[] =>
    steps.map(({ text }) => text.replace(NUMBER, '').replace(/[:：]$/, ''));
  const detailed = (steps: Passage[]): string[] =>
    steps.map((step, index) => {
      const gist = gistOf(step, steps[index + 1], passages);
      return [...titlesOf([step]), ...sentencesOf(gist?.text.replace(NUMBER, '') ?? '').slice(0, 1)].join(': ');
    });
  // With no numbered headings, the steps are the plan's first numbered list.
  const items = numbered.filter(({ kind, depth }) => kind === 'item' && depth === 1);
  const listEnd = items.findIndex(({ text }, index) => !text.startsWith(`${index + 1}. `));
  const outlines =
    headings.length > 0
      ? [detailed(headings), detailed(phases), titlesOf(phases)]
      : [titlesOf(items.slice(0, listEnd === -1 ? undefined : listEnd))];
  const fitting = outlines.map((list) => list.join('; ')).find(({ length }) => length <= LONGEST_OUTLINE);
  return fitting ? [`(${fitting})`] : [];
}

/** The first thing that a step says, before the next step or section begins. */
function gistOf(step: Passage, nextStep: Passage | undefined, passages: Passage[]): Passage | undefined {
  const start = passages.indexOf(step) + 1;
  const below = passages.slice(start, start + 3);
  const end = below.findIndex((one) => one === nextStep || (one.kind === 'heading' && one.depth <= step.depth));
  return below.slice(0, end === -1 ? undefined : end).find(isGist);
}

/** "File: `a.ts`" and a lead-in say nothing of a step. */
function isGist({ kind, text }: Passage): boolean {
  return kind !== 'heading' && !/^\p{L}{1,12}: ?`[^`]+`$|[:：]$/u.test(text);
}

function pointsIn(passages: Passage[]): string[] {
  let isUnderDecisions = false;
  return passages
    .flatMap(({ kind, text, depth }) => {
      if (kind === 'heading') isUnderDecisions = says(DECISIONS_HEADING, text) && text.length < 40;
      if (kind === 'heading') return [];
      const point = text.replace(NUMBER, '');
      return isUnderDecisions && depth === 1
        ? [point]
        : sentencesOf(point).filter((one) => says(GIVES_REASON, one) && says(CLAUDE_CHOOSES, one));
    })
    .filter(isStatement)
    .slice(0, MOST_PLAN_POINTS);
}

function isWhole(text: string): boolean {
  return text.length <= LONGEST_SENTENCE && !/[:：]$/.test(text) && !isQuestion(text);
}

function isStatement(text: string): boolean {
  const leansOnContext = /^(?:this|that|it|these|those|but|so|however|also)\b|\b(?:uses?|using) this\b/i.test(text);
  return (
    isWhole(text) && !leansOnContext && !says(CLAUDE_MUSES, text) && subjectOf(text).length >= TERMS_TO_STAND_ALONE
  );
}
