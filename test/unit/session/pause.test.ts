import assert from 'node:assert/strict';
import { cacheExpiry } from '../../../src/session/pause';
import { pauseAdvice } from '../../../src/views/pause';
import { statusOf } from '../../support/session';
import { transcript } from '../../support/transcript';

const MINUTE = 60_000;
const LAST_REPLY = Date.UTC(2026, 0, 15, 12);
const session = (tokens, lifetime) =>
  transcript().prompt('Fix it').reply().prompt('Go on').usage(tokens).at(LAST_REPLY).cachedReply(lifetime);
const adviceAfter = async (minutes, log) => pauseAdvice(await statusOf(log), LAST_REPLY + minutes * MINUTE);

describe('the advice after a pause', () => {
  it("comes once the cache's own lifetime is over, with the tokens for going on and for starting fresh", async () => {
    assert.equal(await adviceAfter(4, session(150_000, '5m')), undefined);
    assert.equal(await adviceAfter(59, session(150_000, '1h')), undefined);
    assert.match(
      await adviceAfter(6, session(150_000, '5m')),
      /all 150k tokens again\. Starting fresh reads about 30k/,
    );
    assert.match(await adviceAfter(61, session(150_000, '1h')), /has expired/);
  });

  it('comes only from 100,000 tokens', async () => {
    assert.equal(await adviceAfter(6, session(99_999, '5m')), undefined);
    assert.match(await adviceAfter(6, session(100_000, '5m')), /has expired/);
  });

  it('does not guess a lifetime', async () => {
    const status = await statusOf(transcript().prompt('Fix it').usage(150_000).reply());
    assert.deepEqual([pauseAdvice(status, Date.now()), cacheExpiry(status)], [undefined, undefined]);
  });

  it('ends when the user goes on, or compacts', async () => {
    const goneOn = session(150_000, '5m').at(LAST_REPLY + 10 * MINUTE);
    assert.equal(await adviceAfter(11, goneOn.prompt('Go on')), undefined);
    assert.equal(await adviceAfter(11, session(150_000, '5m').compaction()), undefined);
  });
});
