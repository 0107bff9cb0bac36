// What Claude writes during the sample session.

export const CLOCK_TESTS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minutesRented } from '../src/rental.js';

test('the hour that the clocks skip is not counted', () => {
  assert.equal(minutesRented({ start: '2026-03-29T01:30', end: '2026-03-29T03:30' }), 60);
});
`;

export const AUTUMN_TEST = `test('a return in the repeated hour counts as the shorter time', () => {
  assert.equal(minutesRented({ start: '2026-10-25T01:30', end: '2026-10-25T02:30' }), 60);
});

`;

export const LOCAL_TIME = `const HOUR = 3_600_000;
const clock = new Intl.DateTimeFormat('sv', { timeZone: 'Europe/Amsterdam', dateStyle: 'short', timeStyle: 'short' });

/** The moments at which a dock showed this time: two in the hour that repeats in autumn. */
export function momentsOf(local) {
  const candidates = [1, 2].map((offset) => Date.parse(local + 'Z') - offset * HOUR);
  return candidates.filter((moment) => clock.format(moment).replace(' ', 'T') === local);
}
`;

export const ELAPSED_TIME = `const spans = momentsOf(start).flatMap((from) => momentsOf(end).map((to) => to - from));
  return Math.min(...spans.filter((span) => span >= 0)) / MINUTE;`;

export const REFUNDS = `import { amountDue, euros } from '../src/invoice.js';
import { readLedger } from '../src/ledger.js';

for (const rental of readLedger(process.argv[2])) {
  const excess = rental.charged - amountDue(rental);
  if (excess > 0) console.log(rental.id, euros(excess));
}
`;
