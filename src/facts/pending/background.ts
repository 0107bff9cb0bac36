import type { Step } from '../../dialogue/turns';
import { codeSpan, quotation, type Line } from '../../document/line';
import { t } from '../../l10n/t';
import { oneLine } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import { keep, lineAt, type Moment } from '../moment';
import { commandsOf, mainCommands, shownCommands, type Run } from '../commands/run';
import { commandsIn } from '../commands/shell';
import type { Work } from '../work/work';

/** A command, an agent or a workflow that was sent to the background. */
export interface Job {
  at: Moment;
  id: string;
  shown: string;
  /** A command as typed, to judge its result by. */
  command: { typed: string; isPowerShell: boolean; cwd: string | undefined } | undefined;
  isOver: boolean;
}

const MOST_KEPT = 30;
const SHOWN = 6;
const TYPED_CHARS = 2000;

/** The id of the work whose end a step records. */
export function endedAt(step: Step): string | undefined {
  if (step.kind === 'toolResult') return step.detail?.kind === 'ended' ? step.detail.id : undefined;
  if (step.kind !== 'backgroundReport' && step.kind !== 'backgroundEnd') return undefined;
  const start = step.text.slice(0, 1500);
  return /<status>(?!running)/.test(start) ? /<task-id>([^<]{1,100})</.exec(start)?.[1] : undefined;
}

/** Follows the jobs through a step. If a command ended there, returns its run and when that began. */
export function followJobs(jobs: Job[], step: Step, at: Moment, work: Work): { run: Run; at: Moment } | undefined {
  if (step.kind === 'toolResult' && step.detail?.kind === 'started' && !step.subagent) {
    const over = jobs.length < MOST_KEPT ? -1 : jobs.findIndex(({ isOver }) => isOver);
    if (over !== -1) jobs.splice(over, 1);
    keep(jobs, jobOf(step, step.detail, at, work), MOST_KEPT);
  }
  const id = endedAt(step);
  const job = id === undefined ? undefined : jobs.find((each) => each.id === id);
  // The notice of its end says less than its output, whichever comes first.
  if (!job || (job.isOver && step.kind !== 'toolResult')) return undefined;
  job.isOver = true;

  const [code, output] = resultAt(step);
  if (!job.command || code === undefined) return undefined;
  const { typed, isPowerShell, cwd } = job.command;
  const commands = commandsIn(typed, isPowerShell);
  const run: Run = { typed, commands, cwd, exit: code === 0 ? 'ok' : 'failed', output: `Exit code ${code}\n${output}` };
  return { run, at: { ...at, order: job.at.order } };
}

function resultAt(step: Step): [exitCode: number | undefined, output: string] {
  if (step.kind === 'toolResult' && step.detail?.kind === 'ended')
    return [step.detail.exitCode, step.output.replace(/^<\/?\w{1,20}>(?:.{0,100}<\/\w{1,20}>)?$/gm, '')];
  const code = 'text' in step ? /exit code (\d{1,10})\)?<\/summary>/.exec(step.text.slice(0, 4000))?.[1] : undefined;
  return [code === undefined ? undefined : Number(code), '(output not recorded)'];
}

function jobOf(result: EventOf<'toolResult'>, started: { id: string; title?: string }, at: Moment, work: Work): Job {
  const { name, action } = result.call;
  const job = { at, id: started.id.slice(0, 100), isOver: false };
  if (action.kind !== 'shell') {
    const title = (action.kind === 'agent' ? action.description : started.title) ?? '';
    const shown = title !== '' && title.length <= 200 ? quotation(oneLine(title)) : codeSpan(name.slice(0, 100));
    return { ...job, shown, command: undefined };
  }
  const commands = commandsOf(result);
  const main = mainCommands(commands);
  const typed = action.command.length <= TYPED_CHARS ? action.command : '';
  const command = { typed, isPowerShell: name === 'PowerShell', cwd: work.cwd };
  return { ...job, shown: shownCommands(main.length > 0 ? main : commands, work.root), command };
}

export function runningJobs(jobs: Job[]): Line[] {
  // A server that was started again is named once.
  const latest = new Map(jobs.map((job) => [job.command ? job.shown : job.id, job]));
  return [...latest.values()]
    .filter(({ isOver }) => !isOver)
    .slice(-SHOWN)
    .reverse()
    .map(({ at, id, shown, command }) => {
      const text = command
        ? t('A command was started in the background, and no end is recorded: {0} (id {1})', shown, codeSpan(id))
        : t('An agent was started in the background, and no end is recorded: {0} (id {1})', shown, codeSpan(id));
      return lineAt(at, 'pending', 'seen', text);
    });
}
