import assert from 'node:assert/strict';
import { createSample } from '../../sample/session';
import { TURNS } from '../../sample/turns';
import { asksToCompact } from '../../src/health/notice';
import { latestSession } from '../../src/session/find';
import { readInFull } from '../../src/session/glance';
import { loadSetup } from '../../src/session/setup';
import { readStatus } from '../../src/session/status';
import { createSandbox } from '../rig/sandbox';

describe('the sample session', () => {
  it('ends each turn at the level that its script expects', async () => {
    const sandbox = createSandbox();
    const [sample, setup] = [createSample(sandbox), await loadSetup(sandbox.env)];
    const levels = [];
    while (sample.playTurn())
      levels.push((await readStatus(await latestSession(setup, sandbox.project), setup)).health.level);
    assert.deepEqual(
      levels,
      TURNS.map(({ level }) => level),
    );
  });

  it('ends with as many tokens as a real session that turns red', async () => {
    const sandbox = createSandbox();
    const setup = await loadSetup(sandbox.env);
    createSample(sandbox).playThrough('red');
    const { health, freeable } = await readInFull(await latestSession(setup, sandbox.project), setup);
    assert.ok(health.context.tokens > 60_000 && health.context.tokens < 80_000, `${health.context.tokens} tokens`);
    assert.ok(asksToCompact(health, freeable));
  });
});
