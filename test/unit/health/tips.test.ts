import assert from 'node:assert/strict';
import { SegmentCounts } from '../../../src/health/segment';
import { DEFAULT_SIZES } from '../../../src/health/thresholds';
import { findTips } from '../../../src/health/tips';
import { numberedLines, transcript } from '../../support/transcript';

const tipsOf = (log) => findTips(log.foldInto(new SegmentCounts(DEFAULT_SIZES)));
const LONG = numberedLines(600);

describe('tips', () => {
  it('are none for a thrifty session', () => assert.deepEqual(tipsOf(transcript().read('a.ts').edit('a.ts')), []));

  it('come costliest first, each with its costliest case and what the next request grew by', () => {
    // Each reply reports 50 tokens of its own, which are no part of a result's cost.
    const log = transcript().usage(20_000).read('big.ts', LONG).usage(25_050).bash('npm test', LONG);
    log.usage(26_100).bash('npm run build', LONG).usage(35_150).reply();
    assert.deepEqual(
      tipsOf(log).map(({ id, evidence, cost }) => [id, evidence.text, cost]),
      [
        ['longOutputs', 'npm run build', { tokens: 9_000, isEstimate: false }],
        ['largeRead', '/project/big.ts', { tokens: 5_000, isEstimate: false }],
      ],
    );
  });

  it('leave out what would save under 2% of the context', () => {
    const log = transcript().bash('npm test', LONG).usage(22_050).reply();
    assert.equal(tipsOf(log.usage(100_000).reply()).length, 1);
    assert.deepEqual(tipsOf(log.usage(101_000).reply()), []);
  });

  it('give no cost until a request has reported it, nor when the context shrank', () => {
    const log = transcript().bash('npm test', LONG);
    assert.equal(tipsOf(log)[0].cost.tokens, undefined);
    assert.equal(tipsOf(log.usage(9_000).reply())[0].cost.tokens, undefined);
  });

  it('call a cost an estimate when other things arrived with it', () => {
    const [{ cost }] = tipsOf(transcript().bash('npm test', LONG).queued(LONG).usage(28_050).reply());
    assert.deepEqual(cost, { tokens: 4_000, isEstimate: true });
  });

  it('notice long runs of looking around, which an edit ends', () => {
    const ids = (log) => tipsOf(log).map(({ id }) => id);
    assert.deepEqual(ids(transcript().calls(5).edit('a.ts').calls(5)), []);
    assert.deepEqual(ids(transcript().calls(6)), ['oneByOne']);
    assert.deepEqual(ids(transcript().calls(11).usage(30_000).calls(1)), ['exploration', 'oneByOne']);
  });

  it('do not ask to batch calls that shared a request', () => {
    const log = transcript().calls(8);
    for (const { message } of log.records) message.id = 'one request';
    assert.deepEqual(tipsOf(log), []);
  });
});
