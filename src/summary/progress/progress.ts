import type { Item, KeyFile, Summary } from '../../document/summary';
import type { TranscriptEvent } from '../../transcript/events';
import { changesFile } from '../../transcript/tools';
import type { Plan } from '../findings/plans';
import type { Inheritance } from '../inheritance/inheritance';
import type { Log, Logs } from '../reading/log';
import type { Scene } from '../reading/scene';
import type { Speech } from '../reading/speech';
import { Checks } from './checks';
import { Deliveries } from './deliveries';
import { KeyFiles } from './key-files';
import { nextStepsIn } from './next-steps';
import { Tasks } from './tasks';
import { Turns } from './turns';

/** Done tells where the work stands, not its whole history. */
const DONE_SHOWN = 14;
const TASKS_SHOWN = 8;
const HANDED_DOWN_SHOWN = 6;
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
    private readonly scene: Scene,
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
    if (event.kind !== 'toolResult' || event.outcome !== 'ok') return;
    const { action } = event.call;
    if (changesFile(action)) this.turns.edit(this.scene.pathOf(action.path), event.at.line);
  }

  /** An empty `cause` takes the last one back. */
  diagnose(cause: string, line: number): void {
    this.turns.diagnose(cause, line);
  }

  sections(goalLine: number): Pick<Summary, 'done' | 'pending' | 'keyFiles'> {
    const tasks = this.tasks.lists();
    const delivered = this.deliveries.items();
    const provenAt = Math.max(
      this.checks.passedAt,
      delivered.at(-1)?.line ?? 0,
      ...tasks.done.slice(-TASKS_SHOWN).map(({ line }) => line ?? 0),
    );
    return {
      done: this.done([...tasks.done.slice(-TASKS_SHOWN), ...delivered.slice(-DONE_SHOWN)], provenAt),
      pending: this.pending(tasks.open, goalLine, provenAt),
      keyFiles: this.keyFiles(tasks.done),
    };
  }

  /** Edits count once a check has passed, a commit was made or a task was finished after them: at `provenAt`. */
  private done(told: Item[], provenAt: number): Item[] {
    const own = [...told, ...this.turns.proven(told, provenAt), ...this.checks.passed(this.turns.editedAt)]
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
      .slice(-DONE_SHOWN);
    const room = own.length === 0 ? Infinity : Math.max(HANDED_DOWN_SHOWN, DONE_SHOWN - own.length);
    return distinct([...this.inherited.done.slice(-room), ...own]);
  }

  private pending(tasks: Item[], goalLine: number, provenAt: number): Item[] {
    const next = nextStepsIn(this.scene);
    // A list of steps holds until a task list takes over, or a turn that made edits has ended.
    const since = Math.max(goalLine, this.tasks.changedAt, this.turns.finishedAt);
    return distinct([
      ...this.turns.unanswered().filter(({ line }) => (line ?? 0) > (this.plans.at(-1)?.line ?? 0)),
      ...this.turns.unfixed(goalLine).filter(({ line }) => this.scene.isOver || line !== next[0]?.line),
      ...this.checks.failing(),
      ...tasks,
      ...this.planSteps(since),
      ...next,
      ...this.inherited.pendingSince(since),
      ...this.turns.unproven(provenAt),
    ]);
  }

  /** The steps of the latest plan, less those whose file has been edited since. */
  private planSteps(since: number): Item[] {
    const plan = this.plans.at(-1);
    if (!plan || plan.line < since) return [];
    const edited = this.turns.editedSince(plan.line);
    return plan.steps
      .filter((step) => !edited.some((name) => step.includes(name)))
      .map((text) => ({ text, line: plan.line }));
  }

  private keyFiles(tasks: Item[]): KeyFile[] {
    const milestones = [...tasks, ...this.deliveries.subjects()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const own = this.files.list((first, last) => [
      this.turns.requestAt(first),
      this.turns.requestAt(last),
      milestones.find(({ line }) => (line ?? 0) > last)?.text,
    ]);
    const handedDown = new Map(this.inherited.keyFiles.map((file) => [file.path, { ...file }]));
    for (const { path } of own) handedDown.delete(path);
    return [...own, ...handedDown.values()].slice(0, own.length === 0 ? undefined : Math.max(own.length, FILES_SHOWN));
  }
}

function distinct(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.text, { ...item }])).values()];
}
