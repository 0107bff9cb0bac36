import assert from 'node:assert/strict';
import { createSample } from '../../sample/session';
import { TURNS } from '../../sample/turns';
import { latestSession } from '../../src/session/find';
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
});
