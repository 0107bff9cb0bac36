import { excerpt } from '../../text/excerpt';
import { rememberLast } from '../../text/remember-last';
import { findCue, has, mayHoldCues, sieveFor } from '../cues/match';
import { listAt, passagesOf, READ_CHARS, type Passage } from '../reading/passages';
import { closed, isQuestion, isStatement, ITEM_CHARS, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Purpose } from '../reading/purpose';
import type { Finding } from './finding';

/** What each cue marks, and how much the item must say: the less sure the cue, the more. */
const READINGS = [
  { cue: 'failed', kind: 'deadEnd', weight: 2 },
  { cue: 'turnsAway', kind: 'deadEnd', weight: 4 },
  { cue: 'falseAlarm', kind: 'deadEnd', weight: 3 },
  { cue: 'chosen', kind: 'decision', weight: 2 },
  { cue: 'remedy', kind: 'decision', weight: 4 },
  { cue: 'cause', kind: 'cause', weight: 4 },
  { cue: 'changed', kind: 'decision', weight: 5 },
] as const;
type Reading = (typeof READINGS)[number];

const CONTRAST = /(?:,| [-—]) (?:not|y no|e não) (?:\w{2} )?`|`[이가] 아니라|` ?ではなく/;
const REPORT_CHARS = 12_000;
const isTelling = sieveFor(READINGS.map(({ cue }) => cue));

/** The choices that Claude explained in a reply, and the paths that it found closed. */
export function explanationsIn(reply: string, attempt: Purpose): Finding[] {
  const read = reply.slice(0, READ_CHARS);
  return mayHoldCues(read) ? explanationsOf(passagesOf(read), attempt) : [];
}

export function explanationsOf(passages: Passage[], attempt?: Purpose): Finding[] {
  return passages.flatMap((passage, at): Finding[] => {
    if (passage.level) return [];
    const isListed = isListedDecision(passage);
    // Most passages hold no cue, and are never split into sentences.
    if (!isListed && !isTelling(passage.text)) return [];
    if ([passage.heading, passage.section].some((title) => has(title, 'optionsHeading'))) return [];
    if (isListed) return [{ kind: 'decision', by: 'claude', parts: [excerpt(closed(passage.text), ITEM_CHARS)] }];
    const { sentences } = passage;
    const readings = sentences.map((sentence) => (sentences.length === 1 ? readTelling(sentence) : read(sentence)));
    const settled = readings.findIndex((reading) => reading && reading.kind !== 'cause');
    const first = settled === -1 ? readings.findIndex(Boolean) : settled;
    const reading = readings[first];
    if (!reading) return [];
    const opens = at === 0 && first === 0 && reading.cue === 'failed';
    const text = (opens ? afterAttempt(passage, attempt) : undefined) ?? inContext(passages, at, first);
    if (!text || weightOf(text) < reading.weight || (reading.cue === 'remedy' && !isChoice(text))) return [];
    // "It listens on `5001`, not `8080`" names what was assumed in vain.
    const isCorrected = reading.kind === 'cause' && CONTRAST.test(sentences[first] ?? '');
    return [
      {
        kind: isCorrected ? 'deadEnd' : reading.kind,
        by: 'claude',
        isRemedy: reading.cue === 'remedy',
        parts: [excerpt(closed(trimmed(text)), ITEM_CHARS)],
      },
    ];
  });
}

/** A subagent's work is its own, but for the decisions that its report lists. One that only looked made none. */
export function decisionsReportedIn(report: string, errand = ''): Finding[] {
  if (has(errand.slice(0, ITEM_CHARS), 'narration')) return [];
  const end = report.slice(-REPORT_CHARS);
  return has(end, 'decisionsHeading') ? explanationsOf(passagesOf(end).filter(isListedDecision)) : [];
}

/** Every item of a list has the same heading. */
const namesDecisions = rememberLast((heading) => has(heading, 'decisionsHeading'));

function isListedDecision(passage: Passage): boolean {
  const { marker, isNested, heading } = passage;
  if (!marker || isNested || heading === '' || heading.length > 40 || !namesDecisions(heading)) return false;
  return !passage.sentences.some(isQuestion) && weightOf(passage.text) >= 3;
}

function read(sentence: string): Reading | undefined {
  return isTelling(sentence) ? readTelling(sentence) : undefined;
}

function readTelling(sentence: string): Reading | undefined {
  const reading = READINGS.find(({ cue }) => has(sentence, cue));
  const match = reading && findCue(reading.cue, sentence);
  if (!match || isQuestion(sentence) || has(sentence, 'offer')) return undefined;
  if (reading.cue !== 'turnsAway' && has(sentence, 'narration')) return undefined;
  if (reading.cue === 'remedy' && !isChoice(sentence)) return undefined;
  // "If that doesn't work" and "we could use" settle nothing; a doubt further on is part of the reason.
  return (findCue('guess', sentence)?.index ?? Infinity) < match.index + match[0].length ? undefined : reading;
}

/** "Do this, or that" leaves the choice open, and "Fix: added the brace" only reports work. */
function isChoice(remedy: string): boolean {
  return !/, (?:or|o|ou) /i.test(remedy) && (!has(remedy, 'did') || has(remedy, 'before', 'after', 'reason'));
}

/** A reply that opens with "That didn't help" means what was announced before it. */
function afterAttempt({ sentences: [verdict = '', next = ''] }: Passage, attempt?: Purpose): string | undefined {
  const tried = has(trimmed(verdict), 'pointsBack') ? attempt?.() : undefined;
  return tried && [tried, trimmed(verdict), ...(isStatement(next) ? [next] : [])].join(' ');
}

/** The sentence with the neighbours that it needs: what it points at, its cause, its reason, what was done instead. */
function inContext(passages: Passage[], index: number, at: number): string | undefined {
  const sentences = passages[index]?.sentences ?? [];
  let text = trimmed(sentences[at] ?? '');
  const before = sentences[at - 1];
  const isBare = weightOf(text) < 3;
  const leans = has(text, 'pointsBack') || weightOf(text) < 4;
  const isGround = before && (leans || has(before, 'cause') || has(text, 'intent', 'remedy'));
  if (
    isGround &&
    weightOf(before) >= 2 &&
    !isQuestion(before) &&
    !has(before, 'narration') &&
    (isBare || !has(before, 'intent'))
  )
    text = `${excerpt(trimmed(before), Math.max(140, ITEM_CHARS - text.length))} ${text}`;
  else if (has(text, 'pointsBack') && weightOf(text) < 5) return undefined;

  const below = passages[index + 1];
  if (leadsOn(text) && below?.marker && !has(text, 'intent')) return `${text} ${listAt(passages, index + 1)}`;
  const after = sentences[at + 1];
  // "The fix was simple."
  if (!after && weightOf(sentences[at] ?? '') < 2 && has(sentences[at] ?? '', 'remedy')) return undefined;
  if (!after || text.length + after.length > ITEM_CHARS || isQuestion(after) || has(after, 'narration')) return text;
  const belongs = weightOf(text) < 4 || read(after) !== undefined || has(after, 'reason', 'pointsBack', 'intent');
  return belongs && weightOf(after) >= 2 ? `${text} ${after}` : text;
}
