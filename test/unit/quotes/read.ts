import { isLasting } from '../../../src/document/summary';
import { goalLine } from '../../../src/summary/goal';
import { historyOf } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { turnsOf } from '../facts/sections';

export const TASK = 'Build an invoice exporter for the billing service.';
export const begun = () => transcript().prompt(TASK).edit('src/export.ts').reply();

export function read(log) {
  const { lines, goal } = historyOf(turnsOf(log));
  const texts = (list) => list.map(({ text }) => text);
  return {
    lasting: texts(lines.filter(isLasting)),
    rules: texts(lines.filter(({ isRule }) => isRule)),
    goal: goalLine(goal, [], undefined)?.text,
  };
}
export const after = (...prompts) => read(prompts.reduce((log, prompt) => log.prompt(prompt).reply(), begun()));
