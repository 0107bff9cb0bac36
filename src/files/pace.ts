import { setImmediate as nextTurn } from 'node:timers/promises';

const MOST_BUSY_MS = 8;

/** Keeps long work from holding up the extension host, which other extensions share. */
export class Pace {
  private restedAt = Date.now();

  get isDue(): boolean {
    return Math.abs(Date.now() - this.restedAt) > MOST_BUSY_MS;
  }

  /** Runs work that yields wherever it may rest. */
  async run<Result>(work: Generator<undefined, Result>): Promise<Result> {
    for (;;) {
      if (this.isDue) await this.rest();
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  /** Lets timers and I/O run. One turn is not enough: from an I/O callback, the first comes before them. */
  async rest(): Promise<void> {
    await nextTurn();
    await nextTurn();
    this.restedAt = Date.now();
  }
}
