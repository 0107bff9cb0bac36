import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { claimNotice, muteSession } from '../../../src/state/notices';
import { isWithin } from '../../../src/text/paths';
import { workplace } from '../../support/session';

const health = (level, context = 'green') => ({ level, context: { level: context } });

describe('the shared state', () => {
  it('is for its owner only, and no id leads out of it', async () => {
    const { state } = workplace();
    await state.write(['edits', '..', '../../x'], {});
    const path = `${state.pathOf(['edits', '..', '../../x'])}.json`;
    assert.ok(isWithin(`${state.folder}/edits`, path));
    assert.deepEqual([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777], [0o600, 0o700]);
  });

  it('gives a notice to one asker, once for each level in a segment', async () => {
    const { state } = workplace();
    const claim = (segment, ...levels) => claimNotice(state, 'session', segment, health(...levels));
    assert.deepEqual((await Promise.all([claim('a', 'red'), claim('a', 'red')])).sort(), [false, true]);
    assert.deepEqual(
      [
        await claim('a', 'yellow'),
        await claim('a', 'red', 'red'),
        await claim('b', 'green'),
        await claim('b', 'yellow'),
      ],
      [false, true, false, true],
    );
    await muteSession(state, 'session');
    assert.equal(await claim('c', 'red'), false);
  });
});
