import assert from 'node:assert/strict';
import { auditCompactions } from '../../../src/session/audit';
import { workplace } from '../../support/session';
import { notes } from '../../support/summary';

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
  const verdicts = ({ lines }) => lines.map(({ text, isKept, isPutBack }) => [text, isKept, isPutBack]);

  it("tells what Claude's summary kept of what was known before it", async () => {
    work.log.compaction({ summary: CLAUDES }).prompt('Never push to main.').reply();
    assert.deepEqual((await audit()).map(verdicts), [
      [
        [`“${RULES[0]}”`, true, false],
        [`“${RULES[1]}”`, false, false],
      ],
    ]);
  });

  it('calls an item put back only if the transcript shows it, by hook or by argument', async () => {
    const { markdown } = await work.summary();
    work.log.compaction().hookContext(markdown).compaction({ args: markdown }).compaction().hookContext('Other text');
    const audits = await audit();
    assert.deepEqual(
      audits.map(({ lines }) => lines.filter(({ isPutBack }) => isPutBack).length),
      [2, 2, 0],
    );
    assert.equal((await audit(audits[2].compaction.at.offset)).length, 1);
  });

  it('covers rules and earlier notes, tells a retired one, and leaves out our own quotations', async () => {
    work.log.compaction({ summary: notes({ 'Decisions made': ['Sessions live in Redis', 'Tokens last one hour'] }) });
    work.log.prompt("Let's store the avatars in S3 buckets.").reply();
    work.log.compaction({ summary: notes({ Retired: ['"Tokens last one hour": now a day'] }) });
    assert.deepEqual(
      (await audit())[1].lines.map(({ text, retired }) => [text, retired]),
      [
        ...RULES.map((rule) => [`“${rule}”`, undefined]),
        ['Sessions live in Redis', undefined],
        ['Tokens last one hour', 'now a day'],
      ],
    );
  });

  it("gives the goal and the next step as Claude's summary states them", async () => {
    work.log.compaction({ summary: notes({ Pending: ['Add the rate limit'] }, 'Harden the login.') });
    assert.deepEqual((await audit())[0].outlook, { goal: 'Harden the login.', pending: ['Add the rate limit'] });
  });

  it("waits for Claude's summary to be written", async () => {
    work.log.record({ type: 'system', subtype: 'compact_boundary' });
    assert.deepEqual(await audit(), []);
  });
});
