import assert from 'node:assert/strict';
import fc from 'fast-check';
import { chooseLine, tokensAt } from '../../../src/guard/line';
import { PERCENT, switchable, WINDOW } from './switching';

describe('the line that the guard sets', () => {
  it('is both variables, and the user is told the tokens that they amount to', async () => {
    const guard = switchable();
    assert.match((await guard.on()).notes[0], /247k tokens .* 1M .* 117k .* 200k/);
    assert.deepEqual(guard.settings().env, { [PERCENT]: '65', [WINDOW]: '400000' });
  });

  it("keeps a lower override and the user's own window, wherever they are set", async () => {
    const guard = switchable(undefined, { claudeSettings: { autoCompactWindow: 300_000 }, env: { [PERCENT]: '50' } });
    assert.match((await guard.on()).notes.join(' '), /140k tokens.*override of 50% is lower.*own window of 300k/);
    assert.deepEqual(guard.settings().env, { [PERCENT]: '50', [WINDOW]: '300000' });
  });

  it('takes no window that would delay the compaction', async () => {
    const guard = switchable();
    assert.match((await guard.on({ window: 1_000_000 })).notes.join(' '), /1M would make compaction come later/);
    assert.equal(guard.settings().env[WINDOW], '400000');
  });

  it("is refused for the user where it would hide a project's smaller window", async () => {
    await assert.rejects(switchable({ autoCompactWindow: 150_000 }).on({ scope: 'user' }), /smaller window of its own/);
  });

  it("brings back a project's smaller window that the user's guard had hidden", async () => {
    const guard = switchable();
    await guard.on({ scope: 'user' });
    guard.save({ autoCompactWindow: 150_000 });
    assert.doesNotMatch((await guard.on()).notes.join(' '), /hides/);
    assert.equal(guard.settings().env[WINDOW], '150000');
  });

  it('is never later than without the guard', () => {
    const line = {
      percent: fc.integer({ min: 1, max: 100 }),
      window: fc.oneof(fc.constant(400_000), fc.integer({ min: 100_000, max: 1_000_000 })),
    };
    fc.assert(
      fc.property(fc.record(line), fc.record(line, { requiredKeys: [] }), (wanted, { percent, window }) => {
        const { env } = chooseLine(wanted, { percent, window });
        const set = { percent: Number(env[PERCENT]), window: Number(env[WINDOW]) };
        return [200_000, 1_000_000].every((size) => tokensAt(set, size) <= tokensAt({ percent, window }, size));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('is not promised where automatic compaction is switched off', async () => {
    assert.match((await switchable({ autoCompactEnabled: false }).on()).notes[0], /switched off in Claude Code/);
  });
});
