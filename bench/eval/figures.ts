import { isLasting } from '../../src/document/summary';
import { keptBy } from '../../src/summary/audit';
import { baseName } from '../../src/text/paths';
import { median } from '../speed/report';
import type { Label, Segment } from './segments';
import { share } from './share';

const STRETCH_CHARS = 400;

/** A label counts as kept when one stretch of the text holds a term from each of its groups. */
export function holds(text: string, { keys }: Label): boolean {
  const plain = plainOf(text);
  const groups = keys.map((group) => group.map(plainOf));
  return groups
    .flat()
    .flatMap((term) => placesOf(term, plain))
    .map((start) => plain.slice(start, start + STRETCH_CHARS))
    .some((stretch) => groups.every((group) => group.some((term) => stretch.includes(term))));
}

function placesOf(term: string, text: string): number[] {
  const places: number[] = [];
  for (let at = -1; term !== '' && (at = text.indexOf(term, at + 1)) >= 0;) places.push(at);
  return places;
}

function plainOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[*`\\]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}

export function medianLength(texts: string[]): string {
  return Math.round(median(texts.map(({ length }) => length))).toLocaleString('en');
}

/** The figures of one summary, which `textOf` picks. */
export function summaryFigures(segments: Segment[], textOf: (segment: Segment) => string): Record<string, string> {
  const kept = (isKept: (label: Label, segment: Segment) => boolean, kind?: Label['kind']) =>
    share(
      segments.flatMap((segment) =>
        segment.items.filter((label) => !kind || label.kind === kind).map((label) => isKept(label, segment)),
      ),
    );
  const alone = (label: Label, segment: Segment) => holds(textOf(segment), label);
  return {
    'Labelled items kept': kept(alone),
    '  rules': kept(alone, 'rule'),
    '  decisions': kept(alone, 'decision'),
    '  dead ends': kept(alone, 'deadEnd'),
    "Kept together with Claude's": kept((label, segment) => alone(label, segment) || holds(segment.claude, label)),
    'Median length': medianLength(segments.map(textOf)),
    'Files edited again, named': share(
      segments.flatMap((segment) => segment.editedAgain.map((path) => textOf(segment).includes(baseName(path)))),
    ),
  };
}

/** How the audit's word matching agrees with the labels on what Claude's summary kept. */
export function auditFigures(segments: Segment[]): Record<string, string> {
  const judged = segments.flatMap((segment) => {
    const isKept = keptBy(segment.claude);
    return segment.items.map((label) => {
      const item = itemsOf(segment).find((text) => holds(text, label));
      return { truth: label.inClaudeSummary, onLabel: isKept(label.statement), onItem: item && isKept(item) };
    });
  });
  const ours = judged.filter(({ onItem }) => onItem !== undefined);
  // The labels hold few lost items, so items are also tried on summaries that cannot have kept them.
  const strangers = segments.flatMap((other) => {
    const isKept = keptBy(other.claude);
    return segments.filter(({ session }) => session !== other.session).flatMap((each) => itemsOf(each).map(isKept));
  });
  return {
    "Agreement, on the labels' own wording": share(judged.map(({ truth, onLabel }) => truth === onLabel)),
    'Agreement, on our items that match a label': share(ours.map(({ truth, onItem }) => truth === onItem)),
    '  kept, and called kept': share(ours.filter(({ truth }) => truth).map(({ onItem }) => onItem === true)),
    '  lost, and called lost': share(ours.filter(({ truth }) => !truth).map(({ onItem }) => onItem === false)),
    "Called kept by another session's summary": share(strangers),
  };
}

function itemsOf({ ours: { summary } }: Segment): string[] {
  return summary.filter(isLasting).map(({ text }) => text);
}
