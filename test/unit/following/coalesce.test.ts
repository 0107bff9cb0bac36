import assert from 'node:assert/strict';
import { coalesce } from '../../../src/following/coalesce';

describe('coalesced work', () => {
  it('runs once more for all the calls that came during a run', async () => {
    let runs = 0;
    let during;
    const run = coalesce(async () => {
      const number = ++runs;
      if (number === 1) during = [run(), run(), run()];
      return number;
    });
    assert.equal(await run(), 1);
    assert.deepEqual(await Promise.all(during), [2, 2, 2]);
  });

  it('goes on after a failure', async () => {
    const outcomes = [() => Promise.reject(new Error('first')), async () => 'second'];
    const run = coalesce(() => outcomes.shift()());
    await assert.rejects(run(), /first/);
    assert.equal(await run(), 'second');
  });
});
