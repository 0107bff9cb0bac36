import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

/** Mocha's usual report, which also leaves its counts in the file TEST_TALLY for `npm test` to add up. */
class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner: Mocha.Runner, options: Mocha.MochaOptions) {
    super(runner, options);
    runner.once('end', () => {
      const { passes: passed, failures: failed, pending: skipped } = this.stats;
      if (process.env.TEST_TALLY) writeFileSync(process.env.TEST_TALLY, JSON.stringify({ passed, failed, skipped }));
    });
  }
}

// Mocha loads a reporter with require().
export = TallyReporter;
