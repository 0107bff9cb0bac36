import { has } from '../conversation/cues/findings/match';
import { excerpt } from '../text/excerpt';
import type { TranscriptEvent } from '../transcript/events';
import { explanationsOf } from './explanations';
import type { Finding } from './finding';
import { closed, ITEM_CHARS, passagesOf, weightOf, type Passage } from './prose';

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
  const aim = aimOf(passages);
  const findings: Finding[] = [
    { kind: 'decision', by: 'user', frame: 'plan', about: title, parts: [excerpt(`${closed(title)} ${aim}`, 400)] },
    ...explanationsOf(passages),
  ];
  return { title, steps: stepsOf(passages), findings: title === '' ? [] : findings };
}

/** A plan's opening tells the present state first, and ends on what is to be. */
function aimOf(passages: Passage[]): string {
  const next = passages.findIndex(({ level }, at) => level && at > 0);
  const opening = passages.slice(0, next === -1 ? undefined : next).findLast(({ marker, level }) => !marker && !level);
  const sentences = opening?.sentences.filter((sentence) => !/[:：]$/.test(sentence)).slice(-2) ?? [];
  const aim = sentences.join(' ');
  return weightOf(aim) < 2 ? '' : aim.length > ITEM_CHARS + 60 ? (sentences.at(-1) ?? '') : aim;
}

function stepsOf(passages: Passage[]): string[] {
  const isNumbered = ({ marker, sentences }: Passage): boolean =>
    /\d/.test(marker ?? '') || /^\p{L}{1,10} ?\d{1,2}[:.]/u.test(sentences[0] ?? '');
  const listed = passages.filter(
    ({ marker, isNested, level, heading }) => marker && !level && !isNested && !has(heading, 'backgroundHeading'),
  );
  const steps = [passages.filter((each) => each.level && isNumbered(each)), listed.filter(isNumbered), listed];
  return (steps.find((list) => list.length > 0) ?? [])
    .map(({ sentences }) => excerpt(sentences.join(' '), 140))
    .filter((step) => !/\bDONE\b/.test(step));
}
