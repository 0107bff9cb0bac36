import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ALIASES, modelName, MODELS } from '../../src/claude/models';
import { useClaude } from './guarded';

const [WINDOW, PERCENT] = ['CLAUDE_CODE_AUTO_COMPACT_WINDOW', 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'];
const forModel = (model, autoCompactWindow) => ({ modelSettings: { [model]: { autoCompactWindow } } });

describe('the window, against what Claude Code says itself', () => {
  const claude = useClaude();
  const ours = async (product) => JSON.parse((await product.call(['status', '--json'])).stdout).metrics.context;
  const theirs = (chat) => chat.control('get_context_usage');

  it('is the same for each model in the table and on offer, as the model is changed', async () => {
    const product = claude.install();
    const chat = claude.chat(product);
    const offered = (await chat.control('initialize')).models;
    const models = new Set([
      ...offered.map(({ resolvedModel }) => resolvedModel),
      ...MODELS.flatMap(({ names }) => names.map((name) => `claude-${name}`)),
      ...[
        'claude-sonnet-4-6[1m]',
        'claude-opus-4-6[1m]',
        'us.anthropic.claude-opus-5-v1:0',
        'claude-opus-4-8@20260101',
      ],
    ]);
    const [expected, found] = [{}, {}];
    for (const model of models) {
      // A bare name of the older models is not one that the API takes.
      await chat.control('set_model', { model: model.replace(/^claude-(3-.*|\w+-4)$/, '$&-20250514') });
      await chat.send('Go on.');
      expected[model] = (await theirs(chat)).maxTokens;
      found[model] = (await ours(product)).window;
    }
    assert.deepEqual(found, expected);
    const aliases = offered.filter(({ value }) => value !== 'default');
    assert.deepEqual(new Map(aliases.map(({ value, resolvedModel }) => [value, modelName(resolvedModel)])), ALIASES);
  });

  const KNOBS = [
    { user: forModel('opus', 150_000) },
    { user: forModel('claude-opus-5', 150_000) },
    { user: forModel('claude-opus-5-6[1m]', 150_000), local: { autoCompactWindow: 300_000 } },
    { user: { autoCompactWindow: 300_000 }, local: forModel('claude-opus-5-6', 'auto') },
    { user: { autoCompactWindow: 5 } },
    { user: { autoCompactWindow: 300_000, cleanupPeriodDays: '30' } },
    { user: { autoCompactWindow: 300_000, autoCompactEnabled: false } },
    { global: { autoCompactEnabled: false } },
    { env: { [WINDOW]: '150k' } },
    { env: { [WINDOW]: '300000', DISABLE_AUTO_COMPACT: '1' } },
    { env: { DISABLE_COMPACT: '1' } },
    { env: { DISABLE_COMPACT: '1', CLAUDE_CODE_MAX_CONTEXT_TOKENS: '128000' } },
    { env: { ANTHROPIC_MODEL: 'glm-5', CLAUDE_CODE_MAX_CONTEXT_TOKENS: '128000' } },
    { env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' } },
    { env: { CLAUDE_CODE_MAX_OUTPUT_TOKENS: '8000' } },
  ];
  for (const { user, local = {}, global = {}, env } of KNOBS) {
    it(`is the same, and so is its line, with ${JSON.stringify({ ...user, ...local, ...global, ...env })}`, async () => {
      const product = claude.install({ claudeSettings: user, env });
      const globalFile = join(product.configDir, '.claude.json');
      product.write(globalFile, JSON.stringify({ ...JSON.parse(product.read(globalFile)), ...global }));
      product.write(product.localSettings, JSON.stringify(local));
      const chat = claude.chat(product);
      await chat.send('Go on.');
      const [{ window, compactsAt }, { maxTokens, autoCompactThreshold }] = [await ours(product), await theirs(chat)];
      assert.deepEqual([window, compactsAt], [maxTokens, autoCompactThreshold ?? null]);
    });
  }

  for (const env of [{ [PERCENT]: '65' }, { ANTHROPIC_DEFAULT_OPUS_MODEL: 'claude-opus-4-6[1m]' }]) {
    it(`is the same before and after a compaction, with ${JSON.stringify(env)}`, async () => {
      const product = claude.install({ env });
      const chat = claude.chat(product);
      for (const prompt of ['Look around.', 'Go on.', '/compact']) {
        await chat.send(prompt);
        assert.equal((await ours(product)).window, (await theirs(chat)).maxTokens);
      }
    });
  }

  for (const [name, prompt] of Object.entries({ tools: 'Go on.', 'a long paste': 'word '.repeat(80_000) })) {
    it(`is within 1% after a first request that is large because of ${name}`, async () => {
      const product = claude.install();
      const chat = claude.chat(product);
      claude.api.queue('turn', { text: 'Done.', usage: { cache_read_input_tokens: 235_000 } });
      await chat.send(prompt);
      const [{ window }, { maxTokens }] = [await ours(product), await theirs(chat)];
      assert.ok(Math.abs(window / maxTokens - 1) < 0.01, `${window} against ${maxTokens}`);
    });
  }
});
