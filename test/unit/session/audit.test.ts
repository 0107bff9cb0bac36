import assert from 'node:assert/strict';
import { auditCompactions } from '../../../src/session/audit';
import { workplace } from '../../support/session';

const RULES = ['Never use a global cache.', 'Always hash passwords with argon2.'];
const CLAUDES = 'The user forbade any global cache, and the login is being fixed.';

describe('the audit of a compaction', () => {
  let place, work;
  beforeEach(() => {
    place = workplace();
    work = place.open();
    for (const text of ['Fix the login check.', ...RULES]) work.log.prompt(text).reply();
  });
  const audit = (from = 0) => auditCompactions(work.written(), place.setup, from);
  const verdicts = ({ items }) => items.map(({ text, isKept, isPutBack }) => [text, isKept, isPutBack]);

  it("tells what Claude's summary kept of what was known before it", async () => {
    work.log.compaction({ summary: CLAUDES }).prompt('Never push to main.').reply();
    assert.deepEqual((await audit()).map(verdicts), [
      [
        [RULES[0], true, false],
        [RULES[1], false, false],
      ],
    ]);
  });

  it('calls an item put back only if the transcript shows it, by hook or by argument', async () => {
    const { markdown } = await work.summary();
    work.log.compaction().hookContext(markdown).compaction({ args: markdown }).compaction().hookContext('Other text');
    const audits = await audit();
    assert.deepEqual(
      audits.map(({ items }) => items.filter(({ isPutBack }) => isPutBack).length),
      [2, 2, 0],
    );
    assert.equal((await audit(audits[2].compaction.at.offset)).length, 1);
  });

  it("waits for Claude's summary to be written", async () => {
    work.log.record({ type: 'system', subtype: 'compact_boundary' });
    assert.deepEqual(await audit(), []);
  });
});
