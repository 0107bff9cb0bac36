import type { Actor } from './actor';
import { AUTUMN_TEST, CLOCK_TESTS, ELAPSED_TIME, LOCAL_TIME, REFUNDS } from './written-code';

export interface Turn {
  prompt: string;
  work: (claude: Actor) => void;
  answer: string;
  /** The light at the end of this turn, under the strict preset. */
  level: 'green' | 'yellow' | 'red';
}

export const TITLE = 'Fix the clock-change overcharge';

export const TURNS: Turn[] = [
  {
    prompt:
      'Fix the overcharge on bike rentals that run through the night the clocks change. ' +
      'Never change the amounts in src/tariffs.js, finance owns that file.',
    work(claude) {
      claude.say("I'll start with how a rental is priced.");
      claude.bash('git ls-files', 'List the project');
      for (const name of ['invoice', 'rental', 'tariffs']) claude.read(`src/${name}.js`);
      claude.bash('grep -n 03-29T0 data/march.csv', 'Find rentals on the night of the change');
      claude.bash('node --test', 'Run the tests');
    },
    answer:
      '`minutesRented` reads the dock times as UTC, so the hour that was skipped on 29 March is billed too. ' +
      'The one test covers an ordinary day.',
    level: 'green',
  },
  {
    prompt: 'Write a failing test for that rental first.',
    work(claude) {
      claude.read('test/invoice.test.js');
      claude.write('test/rental.test.js', CLOCK_TESTS);
      claude.bash('node --test --grep clocks', 'Run the new test');
      claude.say("Node's test runner has no --grep option, so I'll use --test-name-pattern instead.");
      claude.bash('node --test --test-name-pattern clocks', 'Run the new test');
      claude.ask('Autumn', 'How should a rental that ends in the repeated October hour be charged?', [
        { label: 'Charge the shorter time', description: 'The customer gets the benefit of the doubt' },
        { label: 'Charge the longer time', description: 'No ridden hour goes unpaid' },
      ]);
    },
    answer: 'The test fails as it should: 120 minutes are counted for a ride of 60.',
    level: 'green',
  },
  {
    prompt: 'Good, go ahead with the fix.',
    work(claude) {
      claude.refused(
        'npm install moment-timezone',
        'Add a time zone library',
        'No new dependencies, billing also runs on the docks and they have little memory.',
      );
      claude.say('We will use Intl.DateTimeFormat for the time zone, because it ships with Node and knows the rules.');
      claude.write('src/local-time.js', LOCAL_TIME);
      claude.edit('src/rental.js', 'const MINUTE', "import { momentsOf } from './local-time.js';\n\nconst MINUTE");
      claude.edit('src/rental.js', 'return (Date.parse(`${end}Z`) - Date.parse(`${start}Z`)) / MINUTE;', ELAPSED_TIME);
      claude.edit('test/rental.test.js', "test('the hour", `${AUTUMN_TEST}test('the hour`);
      claude.bash('node --test', 'Run the tests');
      claude.bash('git diff', 'Review the change');
    },
    answer: 'Rentals are now measured in elapsed time. All three tests pass, both clock changes included.',
    level: 'yellow',
  },
  {
    prompt: 'Which of the March rentals did we overcharge?',
    work(claude) {
      claude.read('scripts/report.js');
      claude.read('src/ledger.js');
      claude.read('data/march.csv');
      claude.bash('node scripts/report.js data/march.csv', 'Price March again');
      claude.read('src/invoice.js');
      claude.write('scripts/refunds.js', REFUNDS);
      claude.bash('node scripts/refunds.js data/march.csv', 'List the overcharged rentals');
    },
    answer: 'Three rentals were charged an hour too much: R-2001 and R-2003 by €3.00, and R-2002 by €6.50.',
    level: 'yellow',
  },
  {
    prompt: 'Note the rule for the clock change in the README, then commit.',
    work(claude) {
      claude.read('README.md');
      claude.edit(
        'README.md',
        'is charged.',
        'is charged.\nWhen the clocks change, elapsed time counts, and in doubt the shorter.',
      );
      claude.bash('grep -rn Date.parse src scripts', 'Look for other readers of dock times');
      claude.bash('node --test', 'Run the tests');
      claude.bash('git diff --stat -- src/tariffs.js', 'Check that the tariffs are untouched');
      claude.bash('git status --short', 'See what changed');
      claude.bash('git add -A && git commit -m "Charge elapsed time across clock changes"', 'Commit the fix');
    },
    answer: [
      'The fix is committed, and the tariffs are untouched.',
      '',
      'Next steps:',
      '1. Send finance the three refunds that scripts/refunds.js lists.',
      '2. Reject dock times that fall in the skipped hour, in src/local-time.js.',
      "3. Run the refund script on last year's ledgers.",
    ].join('\n'),
    level: 'red',
  },
];
