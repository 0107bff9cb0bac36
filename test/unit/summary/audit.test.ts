import assert from 'node:assert/strict';
import { keptBy } from '../../../src/summary/audit';

describe("matching an item against Claude's summary", () => {
  const isKept = keptBy(
    `The user said that sessions are stored in Redis, shared between workers. The exporter reads invoices through a cursor.
     ${'Nothing else of note happened. '.repeat(30)}
     Amounts go to the gateway. The user refused a plan. Metrics come from the npm registry downloads API.`,
  );

  for (const [why, item] of Object.entries({
    'in other words': 'Store sessions in Redis.',
    'without its question':
      'Which of the backends that we compared yesterday suits the deployment best? → Redis: sessions shared between workers',
    'by its names in another language': 'メトリクスの取得元は npm registry の downloads API に統一します。',
  }))
    it(`finds it ${why}`, () => assert.equal(isKept(item), true));

  for (const [why, item] of Object.entries({
    'is absent': 'Never push to main.',
    'has its words far apart': 'Cursor amounts need a Redis gateway timeout.',
  }))
    it(`misses one that ${why}`, () => assert.equal(isKept(item), false));

  it('finds nothing in an empty summary', () => assert.equal(keptBy('')('Store sessions in Redis.'), false));
});
