import { excerpt } from '../../text/excerpt';
import type { TranscriptEvent } from '../../transcript/events';
import { has } from '../cues/match';
import { isTitled, passagesOf, type Passage } from '../reading/passages';
import { closed, isStatement, ITEM_CHARS, leadsOn, weightOf } from '../reading/prose';
import type { Finding } from './finding';

/** A plan is all choices. Those that it lists as such stand for it, and this many that it argues for or stresses most. */
const DESIGN_POINTS = 8;

export interface Plan {
  title: string;
  steps: string[];
  findings: Finding[];
}

/** The plan that the person approved in an event, if any. */
export function planIn(event: TranscriptEvent): Plan | undefined {
  if (event.kind === 'prompt' && event.source === 'plan') return readPlan(event.text.replace(/^[^:]*:/, ''));
  return event.kind === 'toolResult' && event.detail?.kind === 'plan' ? readPlan(event.detail.plan) : undefined;
}

export function readPlan(markdown: string): Plan {
  const [first, ...passages] = passagesOf(markdown.replace(/\nIf you need specific details from before[^]*/, ''));
  const title = excerpt(first?.sentences.join(' ').replace(/^(?:implementation )?plano?: ?/i, '') ?? '', 160);
  const steps = plannedSteps(passages);
  const aim = statedAim(passages) || excerpt(steps.slice(0, 4).map(closed).join(' '), ITEM_CHARS);
  const findings: Finding[] = [
    { kind: 'decision', by: 'user', frame: 'plan', about: title, parts: [excerpt(`${closed(title)} ${aim}`, 400)] },
    ...designOf(passages.filter((passage) => !aim.includes(passage.sentences.at(-1) ?? ''))),
  ];
  return { title, steps, findings: title === '' ? [] : findings };
}

/** A plan's opening tells the present state first, and ends on what is to be. */
function statedAim(passages: Passage[]): string {
  const next = passages.findIndex(({ level }, at) => level && at > 0);
  const opening = passages.slice(0, next === -1 ? undefined : next).findLast(({ marker, level }) => !marker && !level);
  const sentences =
    opening?.sentences.filter((sentence) => !leadsOn(sentence) && !/^\w+: /.test(sentence)).slice(-2) ?? [];
  const aim = sentences.join(' ');
  return weightOf(aim) < 2 ? '' : aim.length > ITEM_CHARS + 60 ? (sentences.at(-1) ?? '') : aim;
}

function designOf(passages: Passage[]): Finding[] {
  return passages
    .map((passage, at) => ({ text: passage.text, stress: stressOf(passage), at }))
    .filter(({ stress }) => stress >= 2)
    .sort((a, b) => b.stress - a.stress || a.at - b.at)
    .filter(({ stress }, rank) => stress === Infinity || rank < DESIGN_POINTS)
    .sort((a, b) => a.at - b.at)
    .map(({ text }) => ({ kind: 'decision', by: 'claude', parts: [excerpt(closed(text), ITEM_CHARS - 60)] }));
}

function stressOf(passage: Passage): number {
  const text = passage.text;
  if (passage.level || !isStatement(text) || weightOf(text) < 4 || has(text, 'pointsBack', 'guess')) return 0;
  if ([passage.heading, passage.section].some((title) => has(title, 'backgroundHeading', 'optionsHeading'))) return 0;
  if (isTitled(passage.heading, 'decisionsHeading') && !passage.isNested) return Infinity;
  const signs = [
    [2, has(text, 'chosen', 'before', 'after')],
    [1.5, has(text, 'reason')],
    [1.5, has(text, 'constraint')],
    [1, passage.hasEmphasis],
  ] as const;
  return signs.reduce((sum, [points, isShown]) => (isShown ? sum + points : sum), passage.isNested ? -1 : 0);
}

function plannedSteps(passages: Passage[]): string[] {
  const isNumbered = ({ marker, sentences }: Passage): boolean =>
    /\d/.test(marker ?? '') || /^\p{L}{1,10} ?\d{1,2}[:.]/u.test(sentences[0] ?? '');
  const listed = passages.filter(
    ({ marker, isNested, level, heading }) =>
      marker && !level && !isNested && !has(heading, 'backgroundHeading', 'decisionsHeading'),
  );
  const steps = [passages.filter((each) => each.level && isNumbered(each)), listed.filter(isNumbered), listed];
  return (steps.find((list) => list.length > 0) ?? [])
    .map((step) => excerpt(step.text, 140))
    .filter((step) => !/\bDONE\b/.test(step));
}
