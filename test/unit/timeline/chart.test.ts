import assert from 'node:assert/strict';
import { readoutOf } from '../../../src/views/timeline/readout';
import { transcript } from '../../support/transcript';
import { historyOf, viewOf } from './history';

const levelsOf = ({ chart }) => chart.levels.map(({ first, last, level }) => `${first}-${last} ${level}`);

describe("the timeline's chart", () => {
  it('has a point for each request, with the prompts and compactions among them', async () => {
    const built = transcript().prompt('Fix it').bash('ls').usage(30_000).reply().prompt('Yes').usage(31_000).reply();
    const { chart } = await viewOf(built.compaction().prompt('Go on').reply());
    assert.deepEqual(chart.tokens, [20_000, 30_000, 31_000, 20_000]);
    assert.deepEqual([chart.prompts, chart.compactions], [[1, 3, 4], [4]]);
  });

  it('marks where a count changed the level, and begins again at a compaction', async () => {
    const view = await viewOf(transcript().prompt('Go').calls(33).compaction().calls(2));
    assert.deepEqual(levelsOf(view), ['1-15 green', '16-30 yellow', '31-33 red', '34-35 green']);
    assert.deepEqual(
      view.chart.levels.map(({ isChange }) => isChange),
      [false, true, true, false],
    );
  });

  it('marks where the context changed the level, up and down', async () => {
    const built = transcript().prompt('Go');
    for (const tokens of [20_000, 50_000, 65_000, 30_000]) built.usage(tokens).say('Working');
    const view = await viewOf(built, { contextWindow: 100_000 });
    assert.deepEqual(levelsOf(view), ['1-1 green', '2-2 yellow', '3-3 red', '4-4 green']);
  });

  it('judges no percentage and draws no line when the window is unknown', async () => {
    const history = await historyOf(transcript({ model: 'unheard-of' }).prompt('Go').usage(190_000).reply());
    assert.equal(readoutOf(history, 1).size, '190,000 tokens');
    const view = await viewOf(transcript({ model: 'unheard-of' }).prompt('Go').usage(190_000).reply());
    assert.deepEqual([view.chart.line, levelsOf(view)], [undefined, ['1-1 green']]);
  });

  it("does not judge a segment on another model by today's window", async () => {
    const built = transcript({ model: 'unheard-of' }).prompt('Go').usage(190_000).reply().compaction();
    built.options.model = 'claude-haiku-4-5';
    assert.deepEqual(levelsOf(await viewOf(built.usage(190_000).reply())), ['1-1 green', '2-2 red']);
  });

  it('makes room for the compaction line, unless that would flatten the curve', async () => {
    const chartAt = async (tokens) => (await viewOf(transcript().prompt('Go').usage(tokens).reply())).chart;
    const [near, far] = [await chartAt(200_000), await chartAt(20_000)];
    assert.ok(near.ceiling > near.line.tokens);
    assert.ok(far.ceiling < far.line.tokens && far.ceiling > 20_000);
  });

  it('keeps the first prompt as the title after a compaction', async () => {
    const view = await viewOf(transcript().prompt('Fix the parser').reply().compaction());
    assert.deepEqual([view.title, view.breakdown.rows, view.chart.compactions], ['Fix the parser', [], [2]]);
  });

  it('says of a request what happened there', async () => {
    const built = transcript().prompt('Fix it').bash('cat log', 'line\n'.repeat(200)).usage(28_000).reply();
    const history = await historyOf(built.compaction({ trigger: 'auto' }).reply(), { contextWindow: 100_000 });
    assert.deepEqual(
      [1, 2, 3, 4].map((request) => readoutOf(history, request)?.facts),
      [
        ['Prompt: Fix it'],
        ['Up 8k. Largest part: cat log', 'The level became Heavy: 1 long output'],
        ['After an automatic compaction at 28k tokens'],
        undefined,
      ],
    );
    assert.equal(readoutOf(history, 2).size, '28,000 tokens (28% of the window)');
  });
});
