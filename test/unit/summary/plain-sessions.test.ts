import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { assertEach, deadEndsOf, decisionsOf, summaryOf } from './summaries';

const GOAL = 'Build an invoice exporter for the billing service.';
const built = () => transcript().prompt(GOAL).edit('src/export.ts').reply('The exporter writes invoices as CSV.');
const keptOf = (log) => {
  const { goal } = summaryOf(log);
  return { goal, decisions: decisionsOf(log), deadEnds: deadEndsOf(log) };
};

describe('what a person says plainly', () => {
  for (const text of [
    'Stay away from the legacy folder.',
    'No ORMs.',
    "I'd like to keep the exporter in one module.",
    'Ask me before deleting anything.',
    'Please write all comments in Spanish.',
    "I've chosen Fastify over Express for speed.",
    'Amounts are stored in cents to avoid rounding errors.',
    'Semicolons as the separator, since our customers open it in Excel.',
    'I think we should export on every push?',
    'Make the invoice CSV columns wider and bold.',
    'Pregúntame antes de borrar nada.',
    'Guarda los importes en céntimos para evitar redondeos.',
    '금액은 정수로 저장하자.',
    '주석은 한국어로 작성해줘.',
  ])
    it(`settles: ${text}`, () =>
      assert.deepEqual(keptOf(built().prompt(text)), { goal: GOAL, decisions: [text], deadEnds: [] }));

  for (const text of [
    'The retry wrapper was a dead end, it doubles the writes.',
    "Increasing the heap size doesn't work, it just crashes later.",
    "Redis won't work since we have no server for it.",
    'Probé con knex-paginate y da error con los joins.',
    'knex-paginate는 조인 때문에 실패했어.',
    '폴링 방식은 rate limit 때문에 안 돼.',
  ])
    it(`closes a path: ${text}`, () =>
      assert.deepEqual(keptOf(built().prompt(text)), { goal: GOAL, decisions: [], deadEnds: [text] }));

  it('sets a rule inside a polite request', () => {
    assertEach(decisionsOf(built().prompt('Can you add totals without adding any dependencies?')), /without adding/);
  });

  it('is no dead end when nothing was tried', () => {
    assert.deepEqual(deadEndsOf(transcript().prompt(GOAL).reply().prompt('still seeing the blank invoice')), []);
  });

  for (const reply of ['The second one', 'La segunda', '두 번째로 해줘'])
    it(`picks an option by its place: ${reply}`, () => {
      const log = built().prompt('go on').reply('1. Stream the rows\n2. Page through the rows\n\nWhich do you prefer?');
      assert.ok(decisionsOf(log.prompt(reply)).includes('Approved: Page through the rows'));
    });

  it('may end on its yes', () => {
    const log = built().prompt('go on').reply('Want me to stream the invoice rows?').prompt('You win. Do it.');
    assert.deepEqual(decisionsOf(log), ['Approved: Stream the invoice rows.']);
  });
});

describe('a change of mind', () => {
  for (const [first, second] of [
    ['Use pino for logging.', 'On second thought, use winston for logging.'],
    ['Do not modify anything under vendor/.', 'You can touch vendor/ now.'],
    ['Usemos cursores en lugar de offset.', 'Pensándolo mejor, volvamos a offset; los cursores complican todo.'],
  ])
    it(`replaces: ${first}`, () =>
      assert.deepEqual(decisionsOf(built().prompt(first).reply().prompt(second)), [second]));

  it('spares the rule that was said in the same breath', () => {
    const log = built().prompt('Dates must be ISO 8601. Semicolon as the separator, since our customers use Excel.');
    assertEach(decisionsOf(log.reply().prompt('Change of plan: commas, not semicolons.')), /ISO 8601\.$/, /commas/);
  });
});

describe('what Claude settles', () => {
  for (const text of [
    "I'll remove the duplicate formatter and reuse the existing one.",
    'The exporter returns an interface, which is intentional for the mock printer.',
    'Dropping the fallback printer is the right fix, since no invoice matches it.',
  ])
    it(text, () => assert.deepEqual(decisionsOf(built().prompt('go on').reply(text)), [text]));
});

describe('what Claude finds closed', () => {
  for (const text of [
    "Python can't import a module with hyphens in its name.",
    'The root cause is that the broker listens on `queue:5672`, not `localhost:5672`.',
    'Probé con un mutex pero provocó un bloqueo.',
    '뮤텍스를 시도했지만 데드락이 발생했습니다.',
  ])
    it(text, () => assert.deepEqual(deadEndsOf(built().prompt('go on').reply(text)), [text]));

  it('is named by what it had announced', () => {
    const log = built().prompt('go on').say('Let me pass the token in a header.').edit('a.ts').bash('curl localhost');
    assert.deepEqual(deadEndsOf(log.reply("That didn't work: the proxy strips it.")), [
      "Pass the token in a header. That didn't work: the proxy strips it.",
    ]);
  });

  it('is an option that the runner lacks, even if the test is then red', () => {
    const log = built()
      .failedBash('node --test --grep tax', 'node: bad option: --grep')
      .failedBash('node --test --test-name-pattern tax', '1 failing\nAssertionError');
    assertEach(
      deadEndsOf(log),
      /--grep tax` failed \(node: bad option: --grep\); .*--test-name-pattern tax` ran instead/,
    );
  });

  it('is a script that is missing, beside the one that worked', () => {
    const log = built().failedBash('npm run check', 'npm error Missing script: "check"').bash('npm test', 'ok');
    assertEach(deadEndsOf(log), /`npm run check` failed .*`npm test` worked/);
  });
});
