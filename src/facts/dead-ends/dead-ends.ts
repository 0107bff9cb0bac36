import type { Step, Turn } from '../../dialogue/turns';
import type { Line } from '../../document/line';
import { normalPath } from '../../text/paths';
import { failedCommands } from './failed-commands';
import type { Entry } from './history';
import { refusals } from './refusals';
import { reverts } from './reverts';
import { applyWork, noWork, runAt } from '../work/work';

/** What was refused, taken back or could not work in a segment, in the order of the conversation. */
export function deadEndsIn(turns: Turn[], project: string | undefined): Line[] {
  const work = { ...noWork(), root: project && normalPath(project) };
  const entryOf = (step: Step, order: number): Entry => {
    const at = { order, line: step.at.line, time: step.at.timestamp };
    const run = runAt(work, step);
    return { step, at, run, undoings: applyWork(work, step, run, at) };
  };
  const history = turns.flatMap(({ steps }) => steps).map(entryOf);
  const lines = [refusals, reverts, failedCommands].flatMap((find) => find(history, work.root));
  const latest = new Map(lines.map((line) => [line.text, line]));
  return [...latest.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
