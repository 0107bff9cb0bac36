import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import * as z from 'zod/mini';
import { isRunning } from '../claude/processes';
import type { SharedState } from '../state/shared-state';
import { isWithin } from '../text/paths';

const FOLDER = 'windows';

const windowFacts = z.object({
  /** The window's own process. */
  pid: z.int().check(z.positive()),
  folders: z.array(z.string()),
  /** The Claude Code processes in its terminals. */
  hosted: z.array(z.number()),
});
type WindowFacts = z.infer<typeof windowFacts>;

/** How a session stands to this window. */
export interface Belonging {
  /** Another window has its folder open more exactly, as a worktree's own window does. The light leaves it alone. */
  belongsElsewhere: boolean;
  /** Another window gives its notices. */
  isNotifiedByAnotherWindow: boolean;
}

/** Lets the open windows know of each other's folders and terminals, so that each session is one window's. */
export class Windows {
  private readonly name = randomUUID();
  private own: WindowFacts = { pid: process.pid, folders: [], hosted: [] };
  private others: WindowFacts[] = [];
  private announced: { path: string; text: string } | undefined;
  private isDisposed = false;

  constructor(private readonly state: () => SharedState) {}

  get folder(): string {
    return this.state().pathOf([FOLDER]);
  }

  /** Notes what this window has, and tells whether the other windows have changed. */
  async update(own: Omit<WindowFacts, 'pid'>, mayHaveNews: boolean): Promise<boolean> {
    this.own = { ...this.own, ...own };
    const before = JSON.stringify(this.others);
    const areRunning = await Promise.all(this.others.map(({ pid }) => isRunning(pid)));
    if (mayHaveNews || areRunning.includes(false)) this.others = await this.readOthers();
    return JSON.stringify(this.others) !== before;
  }

  /** Tells the other windows. If that fails, they only take this one's sessions for theirs too. */
  async announce(): Promise<void> {
    const [state, key] = [this.state(), [FOLDER, this.name]];
    const next = { path: `${state.pathOf(key)}.json`, text: JSON.stringify(this.own) };
    if (next.path !== this.announced?.path) this.withdraw();
    else if (next.text === this.announced.text) return;
    await state.write(key, this.own).catch(() => undefined);
    this.announced = next;
    if (this.isDisposed) this.withdraw();
  }

  /** `pids` are the processes that run the session. */
  belongingOf(project: string | undefined, pids: number[]): Belonging {
    const hosts = ({ hosted }: WindowFacts): boolean => pids.some((pid) => hosted.includes(pid));
    if (hosts(this.own)) return { belongsElsewhere: false, isNotifiedByAnotherWindow: false };
    const nearness = ({ folders }: WindowFacts): number =>
      Math.max(0, ...folders.filter((folder) => isWithin(folder, project ?? '')).map(({ length }) => length));
    const belongsElsewhere = this.others.some((other) => nearness(other) > nearness(this.own));
    return { belongsElsewhere, isNotifiedByAnotherWindow: belongsElsewhere || this.others.some(hosts) };
  }

  dispose(): void {
    this.isDisposed = true;
    this.withdraw();
  }

  private async readOthers(): Promise<WindowFacts[]> {
    const state = this.state();
    const others: WindowFacts[] = [];
    for (const name of await state.list([FOLDER]).catch(() => [])) {
      const facts = name !== this.name && (await state.read([FOLDER, name], windowFacts).catch(() => undefined));
      if (facts && (await isRunning(facts.pid))) others.push(facts);
      else if (facts) await state.remove([FOLDER, name]).catch(() => undefined);
    }
    return others;
  }

  // At once, since the editor does not wait for a window that closes.
  private withdraw(): void {
    try {
      if (this.announced) rmSync(this.announced.path, { force: true });
    } catch {
      // The next window that finds this process gone removes the file.
    }
  }
}
