import { TurnBuilder } from '../../../src/dialogue/turns';
import { deadEndsIn, NO_FACTS, sectionsOf, withTurns } from '../../../src/facts/facts';
import { transcript } from '../../support/transcript';

export const asked = (words = 'Fix the cart total') => transcript().prompt(words);
export const turnsOf = (log) => log.foldInto(new TurnBuilder()).open;
export const factsOf = (log) => withTurns(NO_FACTS, turnsOf(log), undefined);

export function textsOf(facts) {
  const sections = Object.entries(sectionsOf(facts));
  return Object.fromEntries(sections.map(([name, lines]) => [name, lines.map(({ text }) => text)]));
}

export const done = (log) => textsOf(factsOf(log)).done;
export const pending = (log) => textsOf(factsOf(log)).pending;
export const keyFiles = (log) => textsOf(factsOf(log)).keyFiles;
export const deadEnds = (log) => deadEndsIn(turnsOf(log), undefined).map(({ text }) => text);
