import assert from 'node:assert/strict';
import { Writers } from '../support/writers';

describe('every snapshot is whole and none is lost', () => {
  it('when writers are killed at random points', async () => {
    assert.deepEqual(await new Writers().kill(3, 1), []);
  });

  it('when 4 write at once', async () => {
    const writers = new Writers();
    writers.writeByHand();
    const complaints = await Promise.all(Array.from({ length: 4 }, () => writers.run(3)));
    assert.deepEqual([complaints.join(''), writers.saved.length, writers.faults()], ['', 12, []]);
  });

  it('when a write runs out of room halfway', async () => {
    const writers = new Writers();
    writers.writeByHand();
    assert.match(await writers.run(1, { maxBlocks: 8 }), /^Cannot write .*snapshots: .*too large.*$/);
    assert.deepEqual([writers.saved, writers.faults()], [[], []]);
  });
});
