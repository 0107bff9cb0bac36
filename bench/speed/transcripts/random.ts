import { createHash } from 'node:crypto';

/** Seeded chance, so that every run measures the same bytes. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  next() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  chance(share: number) {
    return this.next() < share;
  }

  below(limit: number) {
    return Math.floor(this.next() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  weighted<T extends { weight: number }>(choices: T[]): T {
    let left = this.next() * choices.reduce((sum, { weight }) => sum + weight, 0);
    return choices.find(({ weight }) => (left -= weight) < 0);
  }

  /** Log-normal, as real sizes are: most lie near the median, and one in twenty is five times as large. */
  size(median: number) {
    const normal = Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
    return Math.ceil(median * Math.exp(Math.min(normal, 3)));
  }

  hex(length: number) {
    return this.bytes(length).toString('hex').slice(0, length);
  }

  uuid() {
    return this.hex(32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }

  base64(length: number) {
    return this.bytes(Math.ceil((length * 3) / 4)).toString('base64');
  }

  private bytes(outputLength: number) {
    return createHash('shake128', { outputLength }).update(String(this.next())).digest();
  }
}
