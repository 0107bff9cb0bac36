import { Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';

export class TooLate extends Problem {}

/** Passes a second before Claude Code would kill the hook and leave no trace of why. */
export class Deadline {
  readonly passed: Promise<never>;
  private giveUp: ((error: TooLate) => void) | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(seconds: number) {
    this.passed = new Promise((_, reject) => (this.giveUp = reject));
    this.moveTo(seconds);
  }

  /** `seconds` is how long Claude Code waits, from the start of this process. */
  moveTo(seconds: number): void {
    this.cancel();
    this.timer = setTimeout(
      () => this.giveUp?.(new TooLate(t('It did not finish within {0} seconds.', seconds))),
      Math.max(0, seconds - 1 - process.uptime()) * 1000,
    );
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
