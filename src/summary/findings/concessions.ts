import { excerpt } from '../../text/excerpt';
import { sharedBy, termsOf } from '../../words/terms';
import { findCue, has, mayHoldCues, withoutOpening } from '../cues/match';
import { passagesOf } from '../reading/passages';
import { capitalised, closed, isQuestion, ITEM_CHARS, leadsOn, trimmed, weightOf } from '../reading/prose';
import type { Speech } from '../reading/speech';
import type { Finding } from './finding';
import { isObservation, statedIn } from './steering';

const OPENING_CHARS = 700;
const GLOSS_CHARS = 240;

/** Claude's "You're right" or "Understood" shows that the words before it settled something, whatever they were. */
export class Concessions {
  private heard: { speech: Speech; found: Finding | undefined } | undefined;

  /** `found` is the last item that was made of these words. */
  hear(speech: Speech | undefined, found: Finding | undefined): void {
    this.heard = speech && { speech, found };
  }

  answer(reply: string): Finding[] {
    const { heard } = this;
    if (!heard || reply.trim() === '') return [];
    this.heard = undefined;
    const opening = openingOf(reply);
    const start = opening.slice(0, GLOSS_CHARS);
    if (!mayHoldCues(opening) || !has(start, 'concession', 'agreement')) return [];
    const isConceded = has(start, 'concession');
    const found = heard.found ?? correctionIn(heard.speech, isConceded);
    const restated = restatementIn(opening);
    const gloss = excerpt(restated.join(' '), GLOSS_CHARS);

    if (found) {
      const isGlossed = found.kind !== 'rule' && addsTo(found, gloss);
      return isGlossed ? [{ ...found, gloss }] : heard.found ? [] : [found];
    }
    // The person only asked, so it takes Claude's word that it will act.
    const isSettled = !isConceded || restated.some((sentence) => has(sentence, 'intent', 'wish', 'choice', 'changed'));
    return isSettled && weightOf(gloss) >= 3
      ? [{ kind: 'decision', by: 'claude', parts: [capitalised(withoutOpening('yes', gloss))] }]
      : [];
  }
}

function openingOf(reply: string): string {
  const end = reply.lastIndexOf('</thinking>');
  return reply
    .slice(end === -1 ? 0 : end + '</thinking>'.length)
    .trimStart()
    .slice(0, OPENING_CHARS);
}

function correctionIn(speech: Speech, isConceded: boolean): Finding | undefined {
  const stated = statedIn(speech);
  if (stated === '' || stated.length >= ITEM_CHARS - 20 || has(stated, 'report') || isObservation(stated)) return;
  if (speech.paragraphs.flat().some(isQuestion)) return;
  if (!isConceded && has(stated, 'request', 'polite')) return;
  return { kind: 'decision', by: 'user', parts: [stated], ...(isConceded && { frame: 'corrected' }) };
}

/** The first things that Claude states after agreeing, or else the list that it leads into. */
function restatementIn(opening: string): string[] {
  const [first, ...below] = passagesOf(opening);
  const [agreeing = '', ...rest] = first?.sentences ?? [];
  const states = (sentence: string): boolean =>
    weightOf(sentence) >= 2 &&
    !isQuestion(sentence) &&
    !has(sentence, 'narration', 'concession') &&
    findCue('guess', sentence)?.index !== 0;
  const own = [withoutOpening('concession', withoutOpening('agreement', agreeing)), ...rest];
  const stated = own.filter((sentence) => states(sentence) && (!leadsOn(sentence) || has(sentence, 'intent')));
  const list = below.slice(0, 3).flatMap(({ marker, sentences }) => (marker ? sentences.slice(0, 1) : []));
  const isListed = stated.length === 0 && has(agreeing, 'agreement') && leadsOn(own.at(-1) ?? '');
  const told = (isListed ? list.filter(states) : stated).slice(0, 2).map((sentence) => closed(trimmed(sentence)));
  return told.join(' ').length > GLOSS_CHARS ? told.slice(0, 1) : told;
}

function addsTo({ parts }: Finding, gloss: string): boolean {
  const terms = termsOf(gloss);
  return weightOf(gloss) >= 3 && terms.size - sharedBy(terms, termsOf(parts.join(' '))) >= 4;
}
