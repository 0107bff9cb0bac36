import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readGlance } from '../../../src/session/glance';
import { reportContext } from '../../../src/state/reported-context';
import { countCompactions } from '../../../src/transcript/earlier';
import { put } from '../../support/folder';
import { statusOf, workplace } from '../../support/session';
import { SESSION_ID, transcript } from '../../support/transcript';

const gauge = ({ health: { context } }) => [context.tokens, context.percent];
const replied = (model, tokens) => transcript({ model }).prompt('Fix it').usage(tokens).reply();

describe('the context gauge', () => {
  it('works from a transcript alone', async () => {
    assert.deepEqual(gauge(await statusOf(replied('claude-opus-5-6', 120_000))), [120_000, 30]);
  });

  it('does not read a 1M session five times too full', async () => {
    const { configFolder, open } = workplace();
    put(join(configFolder, 'settings.json'), '{"model":"sonnet[1m]"}');
    assert.deepEqual(gauge(await open(replied('claude-sonnet-4-6', 150_000)).status()), [150_000, 15]);
  });

  it('shows tokens alone for a custom model, and nothing before the first reply', async () => {
    assert.deepEqual(gauge(await statusOf(replied('glm-5', 150_000))), [150_000, null]);
    assert.deepEqual(gauge(await statusOf(transcript().prompt('Fix it'))), [null, null]);
  });

  it('is unknown after a compaction, and the counts start again', async () => {
    const { log, status } = workplace().open(replied('claude-sonnet-4-6', 150_000).calls(40));
    assert.equal((await status()).health.level, 'red');
    log.compaction();
    const after = await status();
    assert.deepEqual(
      [gauge(after), after.health.level, await countCompactions(after.session.path)],
      [[null, null], 'green', 1],
    );
  });

  it('is red at 300k on Opus 5', async () => {
    const { context } = (await statusOf(replied('claude-opus-5', 300_000))).health;
    assert.deepEqual([context.percent, context.level], [75, 'red']);
  });

  for (const [tokens, window] of [
    [150_000, 200_000],
    [300_000, 1_000_000],
  ]) {
    it(`keeps a window of ${window} through a compaction, followed or read afresh`, async () => {
      const { open, setup } = workplace();
      const { log, status, session } = open(replied('claude-sonnet-4-6', tokens));
      await status();
      log.compaction();
      const followed = (await status()).window.tokens;
      session.forget();
      const [afresh, glance] = [await status(), await readGlance(session, setup)];
      assert.deepEqual([followed, afresh.window.tokens, glance.health.context.window], [window, window, window]);
    });
  }

  const choose = (log, modelId) =>
    log.record({ type: 'attachment', attachment: { type: 'model', identity: { modelId } } });

  it('follows a change of model at once, also to the smaller size of the same model', async () => {
    const { state, open } = workplace();
    const { log, status } = open(choose(transcript({ model: 'claude-sonnet-4-6' }), 'claude-sonnet-4-6[1m]'));
    log.prompt('Fix it').usage(20_000).say('Looking.').usage(250_000).reply();
    await reportContext(state, SESSION_ID, { model: 'claude-sonnet-4-6[1m]', tokens: 1_000_000 });
    const windows = [(await status()).window.tokens];
    for (const model of ['claude-sonnet-4-6', 'claude-opus-5']) {
      choose(log, model);
      windows.push((await status()).window.tokens);
    }
    assert.deepEqual(windows, [1_000_000, 200_000, 400_000]);
  });

  it('does not judge a model by where another compacted', async () => {
    const log = replied('claude-sonnet-4-6', 168_000).compaction({ trigger: 'auto' });
    log.options.model = 'claude-opus-5-6';
    assert.deepEqual(gauge(await statusOf(log.usage(40_000).reply())), [40_000, 10]);
  });

  it('is not stopped by settings that are nested thousands deep', async () => {
    const { configFolder, open } = workplace();
    put(join(configFolder, 'settings.json'), `{"env":{"A":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`);
    assert.deepEqual(gauge(await open(replied('claude-opus-5-6', 120_000)).status()), [120_000, 30]);
  });

  it('keeps its figure through an API error', async () => {
    const log = replied('claude-sonnet-4-6', 80_000).assistant({}, null, {
      model: '<synthetic>',
      usage: { input_tokens: 0 },
    });
    assert.deepEqual(gauge(await statusOf(log)), [80_000, 40]);
  });

  it('does not double for a reply made in several rounds', async () => {
    const round = (type, input_tokens) => ({ type, input_tokens });
    const iterations = [round('message', 79_000), round('message', 80_000), round('advisor_message', 5_000)];
    const log = transcript().assistant({}, null, { usage: { input_tokens: 159_000, iterations } });
    assert.deepEqual(gauge(await statusOf(log)), [80_000, 20]);
  });

  it('forgets what it knew of a model once another replies', async () => {
    const { state, open } = workplace();
    const { log, status } = open(replied('claude-opus-4-6', 300_000));
    await reportContext(state, SESSION_ID, { model: 'claude-opus-4-6[1m]', tokens: 1_000_000 });
    assert.equal((await status()).window.source, 'reported');
    log.options.model = 'claude-sonnet-4-6';
    log.usage(100_000).reply();
    assert.deepEqual(gauge(await status()), [100_000, 50]);
  });

  it("reads Claude Code's settings in their order, and passes over a file that does not parse", async () => {
    const { configFolder, project, open } = workplace();
    const { status } = open(replied('claude-opus-5-6', 50_000));
    const files = [
      [join(configFolder, 'settings.json'), '\ufeff{"autoCompactWindow":500000}\r\n', 500_000],
      [join(project, '.claude/settings.json'), '{"autoCompactWindow":300000}', 300_000],
      [join(project, '.claude/settings.local.json'), '{"autoCompactWindow":100000,}', 300_000],
      [join(configFolder, 'settings.json'), '{"env":{"CLAUDE_CODE_AUTO_COMPACT_WINDOW":250000}}', 250_000],
    ];
    for (const [path, content, window] of files) {
      put(path, content);
      assert.equal((await status()).window.tokens, window);
    }
  });
});
