import { t } from '../../l10n/t';
import type { TranscriptEvent } from '../../transcript/events';
import { Checks } from './checks';
import { Deliveries } from './deliveries';
import { wordingOf, type Finding } from '../findings/finding';
import type { Inheritance } from '../inheritance/inheritance';
import { KeyFiles } from './key-files';
import type { Log, Logs } from '../reading/log';
import type { Plan } from '../findings/plans';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import type { Item, Summary } from '../summary';
import { Tasks } from './tasks';
import { Turns } from './turns';

/** Done tells where the work stands, not its whole history. */
const DONE_SHOWN = 14;
const TASKS_SHOWN = 8;
/** Inherited files fill the list up to this length. */
const FILES_SHOWN = 12;

/** Where the work stands: Done, Pending and Key files. */
export class Progress {
  private readonly checks: Checks;
  private readonly deliveries: Deliveries;
  private readonly tasks: Tasks;
  private readonly files: KeyFiles;
  private readonly turns: Turns;
  private readonly plans: Log<{ steps: string[] }>;

  constructor(
    logs: Logs,
    scene: Scene,
    private readonly inherited: Inheritance,
  ) {
    this.checks = new Checks(logs);
    this.deliveries = new Deliveries(logs);
    this.tasks = new Tasks(logs);
    this.files = new KeyFiles(logs, scene);
    this.turns = new Turns(logs, scene);
    this.plans = logs.open();
  }

  see(event: TranscriptEvent, speech: Speech | undefined, plan: Plan | undefined): void {
    if (plan) this.plans.push({ steps: plan.steps, line: event.at.line });
    if (event.kind === 'prompt') this.turns.begin(speech, event.at.line);
    if (event.kind === 'toolResult') for (const part of [this.checks, this.deliveries, this.tasks]) part.see(event);
    this.files.see(event);
  }

  sections(goalLine: number, cause: Log<Finding>[number] | undefined): Pick<Summary, 'done' | 'pending' | 'keyFiles'> {
    const tasks = this.tasks.lists();
    const done = [
      ...tasks.done.slice(-TASKS_SHOWN),
      ...this.deliveries.items(),
      ...this.turns.edits(this.files),
      ...this.checks.passed(this.files.editedAt),
    ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const pending = [
      ...this.turns.unanswered().filter(({ line }) => (line ?? 0) > (this.plans.at(-1)?.line ?? 0)),
      ...this.unfixed(cause, goalLine),
      ...this.checks.failing(),
      ...tasks.open,
      ...this.planSteps(goalLine),
      ...this.turns
        .nextSteps()
        .filter(({ line }) => line !== cause?.line || this.unfixed(cause, goalLine).length === 0),
      ...this.inherited.pendingSince(goalLine).filter(({ line }) => this.isUntouched(line ?? 0)),
    ];
    const own = this.files.list();
    const handedDown = this.inherited.keyFiles.filter(({ path }) => !own.some((file) => file.path === path));
    return {
      done: distinct([...this.inherited.done, ...done.slice(-DONE_SHOWN)]),
      pending: distinct(pending),
      keyFiles: [...own, ...new Map(handedDown.map((file) => [file.path, { ...file }])).values()].slice(
        0,
        own.length === 0 ? undefined : Math.max(own.length, FILES_SHOWN),
      ),
    };
  }

  private unfixed(cause: Log<Finding>[number] | undefined, goalLine: number): Item[] {
    if (!cause || cause.isRetraction || cause.line < Math.max(goalLine, this.files.editedAt)) return [];
    return [{ text: t('Diagnosed, with no edit since: {0}', wordingOf(cause)), line: cause.line }];
  }

  /** The steps of the plan that is the goal, less those whose file has been edited since. */
  private planSteps(goalLine: number): Item[] {
    const plan = this.plans.at(-1);
    if (!plan || plan.line < goalLine || !this.isUntouched(plan.line)) return [];
    const edited = this.files.editedBetween(plan.line, Infinity).map((path) => path.replace(/.*\//, ''));
    return plan.steps
      .filter((step) => !edited.some((name) => step.includes(name)))
      .map((text) => ({ text, line: plan.line }));
  }

  /** A list of steps holds until a task list takes over, or a turn that made edits has ended. */
  private isUntouched(line: number): boolean {
    return (
      this.tasks.changedAt < line &&
      !this.turns.edits(this.files).some((turn) => (turn.line ?? 0) >= this.turns.startOf(line))
    );
  }
}

function distinct(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.text, { ...item }])).values()];
}
