import { setImmediate as nextTurn } from 'node:timers/promises';

const MOST_BUSY_MS = 8;

/** Keeps long work from holding up the extension host, which other extensions share. */
export class Pace {
  private restedAt = Date.now();

  get isDue(): boolean {
    return Math.abs(Date.now() - this.restedAt) > MOST_BUSY_MS;
  }

  /** Lets timers and I/O run. One turn is not enough: from an I/O callback, the first comes before them. */
  async rest(): Promise<void> {
    await nextTurn();
    await nextTurn();
    this.restedAt = Date.now();
  }
}
