import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { until } from '../rig/until';
import { useClaude } from './guarded';

const MODELS = [
  { name: 'the default model', args: [], below: 240_000, past: 254_000, line: 247_000 },
  { name: 'a 200,000-token model', args: ['--model=claude-sonnet-4-6'], below: 110_000, past: 124_000, line: 117_000 },
];

describe('the 65% line', () => {
  const claude = useClaude();

  /** Whether the prompt after a reply of this size sets off a compaction. */
  async function compactsAt(chat, tokens: number) {
    // Claude Code does not compact a conversation of one exchange.
    await chat.send('Look around.');
    const before = claude.api.requests('compaction').length;
    claude.api.queue('turn', { text: 'Done.', usage: { cache_read_input_tokens: tokens } });
    await chat.send('Do some work.');
    await chat.send('Go on.');
    return claude.api.requests('compaction').length > before;
  }

  for (const { name, args, below, past, line } of MODELS) {
    it(`compacts ${name} past it and not below it, where status says`, async () => {
      const product = claude.guarded();
      const chat = claude.chat(product, ...args);
      assert.equal(await compactsAt(chat, below), false);
      assert.equal(JSON.parse(product.cli(['status', '--json']).stdout).metrics.context.compactsAt, line);
      assert.equal(await compactsAt(chat, past), true);
    });

    it(`reaches a running session on ${name}, which did not compact there before`, async () => {
      const product = claude.install();
      const chat = claude.chat(product, ...args);
      assert.equal(await compactsAt(chat, past), false);
      product.guardOn();
      await until(async () => (await compactsAt(chat, past)) && product.snapshots().length > 0);
      assert.equal(await compactsAt(chat, below), false);
    });
  }

  it('is no later than the one that /autocompact set before', async () => {
    const product = claude.install();
    await claude.chat(product).send('/autocompact 150k');
    assert.equal(await compactsAt(claude.chat(product), 125_000), true);
    product.guardOn();
    assert.equal(await compactsAt(claude.chat(product), 125_000), true);
  });

  it('holds in a subfolder of the repository, until the guard is turned off from there', async () => {
    const product = claude.guarded();
    product.spawn('git', ['init', '-q']);
    const cwd = dirname(product.write('packages/api/README.md', ''));
    const chat = claude.chat({ ...product, project: cwd });
    assert.equal(await compactsAt(chat, MODELS[0].past), true);
    assert.match(product.cli(['guard', 'status'], { cwd }).stdout, /^The guard is on, and its hooks run/);
    product.cli(['guard', 'off'], { cwd });
    await until(async () => !(await compactsAt(chat, MODELS[0].past)));
  });
});
