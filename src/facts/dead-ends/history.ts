import type { Step } from '../../dialogue/turns';
import type { Moment } from '../moment';
import type { Run } from '../commands/run';
import type { Undoing } from '../work/work';

/** A step of a segment, with what it ran and took back. Its order is its index in the history. */
export interface Entry {
  step: Step;
  at: Moment;
  run: Run | undefined;
  undoings: Undoing[];
}

/** What follows a step is looked at this far, so that the work grows no faster than the segment. */
const REACH = 300;

export function entriesAfter(history: Entry[], { at }: Entry): Entry[] {
  return history.slice(at.order + 1, at.order + 1 + REACH);
}

/** The nearest first. */
export function entriesBefore(history: Entry[], { at }: Entry): Entry[] {
  return history.slice(Math.max(0, at.order - REACH), at.order).reverse();
}

/** The entries up to the first that stops them. */
export function until(entries: Entry[], stops: (step: Step) => boolean): Entry[] {
  const end = entries.findIndex(({ step }) => stops(step));
  return end === -1 ? entries : entries.slice(0, end);
}
