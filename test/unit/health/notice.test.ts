import assert from 'node:assert/strict';
import { levelNotice } from '../../../src/health/notice';
import { readGlance } from '../../../src/session/glance';
import { claimNotice } from '../../../src/state/notices';
import { workplace } from '../../support/session';

function session(firstPrompt = 'Go') {
  const { open, setup } = workplace();
  const { log, written } = open();
  log.prompt(firstPrompt);
  /** Ends a turn with this many more calls and this much context, and gives what the user is told. */
  async function turn(calls, tokens) {
    log.calls(calls).usage(tokens).reply();
    const glance = await readGlance(written(), setup);
    return (await claimNotice(setup, 'session', glance)) ? levelNotice(glance.health, glance.freeable, 'editor') : '';
  }
  return { log, turn, preferences: setup.preferences };
}

// The first request of each segment holds 20,000 tokens.
describe('the notice at the end of a turn', () => {
  it('says what a compaction would free: the context, less the first request and a summary', async () => {
    assert.equal(
      await session().turn(42, 76_000),
      '🔴 The session is saturated (42 tool calls). Compact with a summary before continuing? That would free about 46k tokens.',
    );
  });

  it('mentions an early red once, and asks when 20,000 tokens can be freed', async () => {
    const { turn } = session();
    assert.equal(await turn(31, 35_000), '🔴 The session is saturated (31 tool calls). Too early to compact.');
    assert.equal(await turn(1, 49_900), '');
    assert.match(await turn(1, 50_000), /continuing\? That would free about 20k/);
    assert.equal(await turn(1, 90_000), '');
  });

  it('waits with a red context too, if the system prompt and tools fill it', async () => {
    const { log, turn, preferences } = session();
    preferences.contextWindow = 200_000;
    log.usage(125_000);
    assert.match(await turn(1, 140_000), /70% of the context.*Too early/);
    assert.match(await turn(1, 160_000), /continuing\? That would free about 25k/);
  });

  it('names only the worst cause in passing, and all of them in the question', async () => {
    const { turn, preferences } = session();
    preferences.contextWindow = 60_000;
    assert.match(await turn(31, 42_000), /saturated \(70% of the context\)/);
    assert.match(await turn(1, 54_000), /saturated \(90% of the context, 32 tool calls\)/);
  });

  it('counts no second summary after a compaction', async () => {
    const { log, turn } = session();
    log.reply().compaction().usage(33_000);
    assert.match(await turn(31, 60_000), /about 27k/);
  });

  it('counts a long first prompt among what is freed', async () => {
    const { log, turn } = session('word '.repeat(40_000));
    log.usage(70_000);
    assert.match(await turn(31, 75_000), /about 45k/);
  });

  it('asks with no figure if the file begins in the middle of a conversation', async () => {
    const { log, turn } = session();
    log.records[0].parentUuid = 'in-another-file';
    log.usage(140_000);
    assert.match(await turn(31, 150_000), /continuing\?$/);
  });

  for (const [name, raised] of [
    ['relaxed', { preset: 'relaxed' }],
    ['raised by hand', { limits: { toolCalls: { yellow: 61, red: 101 } } }],
  ])
    it(`comes again when limits that were ${name} are passed`, async () => {
      const { turn, preferences } = session();
      assert.match(await turn(35, 76_000), /continuing\?/);
      Object.assign(preferences, raised);
      assert.equal(await turn(1, 77_000), '');
      assert.match(await turn(25, 90_000), /heavy \(61 tool calls/);
      assert.match(await turn(40, 120_000), /101 tool calls.*continuing\?/);
      assert.equal(await turn(1, 121_000), '');
    });
});
