import type { Step } from '../../dialogue/turns';
import { normalPath } from '../../text/paths';
import { deliveredBy, undoneBy, withDelivery, type Delivery } from './deliveries';
import { changesByCommand, changesByTool, type FileChange } from './file-changes';
import { applyChange, markCommitted, type Files } from './files';
import type { Moment } from '../moment';
import { runOf, type Run } from '../commands/run';
import { commandsIn, type Command } from '../commands/shell';

/** What was done to the project's files and repository. */
export interface Work {
  /** The folder that paths are shown from. */
  root: string | undefined;
  cwd: string | undefined;
  /** The last change of folder. A result records the folder that its command left, not the one it began in. */
  move: { from: string | undefined; line: number } | undefined;
  /** A `!` command whose output is still to come. */
  userCommand: string | undefined;
  files: Files;
  deliveries: Delivery[];
}

/** Work that a step took back. */
export type Undoing = { change: FileChange; paths: string[] } | { delivery: Delivery; command: Command };

const USER_COMMAND_CHARS = 8000;

export function noWork(): Work {
  return {
    root: undefined,
    cwd: undefined,
    move: undefined,
    userCommand: undefined,
    files: { records: [], changedAt: 0 },
    deliveries: [],
  };
}

/** Notes where the session runs, and returns the shell line that ended at this step, if one did. */
export function runAt(work: Work, step: Step): Run | undefined {
  const { userCommand: typed, move } = work;
  const cwd = (move?.line === step.at.line ? move.from : undefined) ?? work.cwd;
  switch (step.kind) {
    case 'place':
      work.move = { from: work.cwd, line: step.at.line };
      work.cwd = step.cwd === undefined ? cwd : normalPath(step.cwd.slice(0, 1000));
      work.root ??= work.cwd;
      return undefined;
    case 'userCommand':
      work.userCommand = step.command.length <= USER_COMMAND_CHARS ? step.command : undefined;
      return undefined;
    case 'userCommandOutput':
      work.userCommand = undefined;
      if (typed === undefined) return undefined;
      return { typed, commands: commandsIn(typed, false), cwd, exit: 'unknown', output: step.output.slice(-8000) };
    case 'toolResult':
      return runOf(step, cwd);
    default:
      return undefined;
  }
}

/** Applies what a step did to files and commits. Returns what it took back. */
export function applyWork(work: Work, step: Step, run: Run | undefined, at: Moment): Undoing[] {
  const undoings: Undoing[] = [];
  const apply = (change: FileChange): void => {
    const paths = applyChange(work.files, change, at, work.root);
    if (paths.length > 0) undoings.push({ change, paths });
  };
  if (step.kind === 'toolResult') changesByTool(step).forEach(apply);
  if (!run) return undoings;

  for (const command of run.commands) {
    changesByCommand(run, command).forEach(apply);
    const undone = undoneBy(run, command, work.deliveries);
    if (undone.length > 0) work.deliveries = work.deliveries.filter((old) => !undone.includes(old));
    // To amend a commit or delete a branch is routine, and says nothing against the work.
    const regretted = undone.filter(({ published }) => published !== undefined || command.args.includes('revert'));
    undoings.push(...regretted.map((delivery) => ({ delivery, command })));
    for (const made of deliveredBy(run, command, at, work.root)) {
      work.deliveries = withDelivery(work.deliveries, made);
      if (made.kind === 'commit') markCommitted(work.files);
    }
  }
  return undoings;
}
