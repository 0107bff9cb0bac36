import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { claimNotice, muteSession } from '../../../src/state/notices';
import { tidy } from '../../../src/state/tidy';
import { isWithin } from '../../../src/text/paths';
import { workplace } from '../../support/session';
import { SESSION_ID } from '../../support/transcript';

const health = (level, context = 'green') => ({ level, context: { level: context } });

describe('the shared state', () => {
  it('is for its owner only, and no id leads out of it', async () => {
    const { state } = workplace();
    await state.write(['edits', '..', '../../x'], {});
    const path = `${state.pathOf(['edits', '..', '../../x'])}.json`;
    assert.ok(isWithin(`${state.folder}/edits`, path));
    if (process.platform !== 'win32')
      assert.deepEqual([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777], [0o600, 0o700]);
  });

  it("forgets its notes on a session after 90 days, but not the user's edits, a mute or a notice given for good", async () => {
    const { state } = workplace();
    const keys = [
      ['tallies', SESSION_ID],
      ['notices', 'aaaaaaaa-another', 'start-red'],
      ['notices', SESSION_ID, 'muted'],
      ['edits', SESSION_ID, '1-pin'],
      ['notices', 'tracked', 'a'],
    ];
    for (const key of keys) await state.write(key, {});
    const keptAfter = async (days) => {
      await tidy(state, new Date(Date.now() + days * 86_400_000));
      return keys.map((key) => existsSync(`${state.pathOf(key)}.json`));
    };
    assert.deepEqual(await keptAfter(89), [true, true, true, true, true]);
    assert.deepEqual(await keptAfter(91), [false, false, true, true, true]);
  });

  it('gives a notice to one asker, once for each level in a segment', async () => {
    const { state, setup } = workplace();
    const claim = (segmentId, ...levels) => claimNotice(setup, 'session', { segmentId, health: health(...levels) });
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
