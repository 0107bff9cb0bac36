import assert from 'node:assert/strict';
import { assess } from '../../../src/health/assess';
import { thresholdsOf } from '../../../src/health/thresholds';
import { causesOf, shortTokens } from '../../../src/health/wording';
import { preferencesFrom } from '../../../src/state/preferences';

/** The health of a segment in which each check has this much evidence. */
function judge({ tokens = null, window = 200_000, ...counts }, preferences = {}) {
  const segment = { contextTokens: tokens, evidence: (id) => Array(counts[id] ?? 0).fill({ text: id }) };
  return assess(segment, thresholdsOf(preferencesFrom(preferences)), window);
}

describe('the level', () => {
  const from = {
    strict: { toolCalls: [16, 31], exchanges: [11, 16], rereads: [1, 2], topics: [2, 3], longOutputs: [1, 3] },
    relaxed: { toolCalls: [61, 101], exchanges: [16, 26], rereads: [4, 8], topics: [3, 5], longOutputs: [4, 8] },
  };
  for (const [preset, metrics] of Object.entries(from)) {
    for (const [id, [yellow, red]] of Object.entries({ ...metrics, tokens: [100_000, 130_000] })) {
      it(`turns at ${yellow} and ${red} ${id} when ${preset}`, () => {
        const levels = [yellow - 1, yellow, red - 1, red].map((value) => judge({ [id]: value }, { preset }).level);
        assert.deepEqual(levels, ['green', 'yellow', 'yellow', 'red']);
      });
    }
  }

  it('follows each signal as its preset says', () => {
    const levels = (preset) =>
      ['largeRead', 'topicChange', 'forgetting'].map((id) => judge({ [id]: 1 }, { preset }).level);
    assert.deepEqual(levels('strict'), ['yellow', 'red', 'red']);
    assert.deepEqual(levels('relaxed'), ['green', 'yellow', 'red']);
  });

  it('is strict by default, and the worst of all, with its causes', () => {
    const health = judge({ toolCalls: 42, exchanges: 12, topicChange: 1, largeRead: 1 });
    assert.deepEqual([health.level, causesOf(health)], ['red', '42 tool calls, topic change']);
  });

  it('is green for an empty segment, which has one topic', () => {
    const { level, counts, signals } = judge({});
    assert.deepEqual([level, counts.map(({ value }) => value), signals], ['green', [0, 0, 0, 1, 0], []]);
  });

  it('takes one limit from the user and the other from the preset', () => {
    const levels = (limit) =>
      [9, 10, 16, 31].map((toolCalls) => judge({ toolCalls }, { limits: { toolCalls: limit } }).level);
    assert.deepEqual(levels({ red: 50 }), ['green', 'green', 'yellow', 'yellow']);
    assert.deepEqual(levels({ red: 10 }), ['green', 'red', 'red', 'red']);
    assert.deepEqual(levels({ yellow: 10, red: 'many' }), ['green', 'yellow', 'yellow', 'red']);
  });

  it('ignores a check that is switched off, which is still counted', () => {
    const health = judge(
      { toolCalls: 99, forgetting: 1, tokens: 190_000 },
      { switchedOff: ['toolCalls', 'forgetting', 'context'] },
    );
    assert.deepEqual(
      [health.level, health.counts[0].value, health.signals, health.context.percent],
      ['green', 99, [], 95],
    );
  });

  it("keeps the user's other choices beside one that is misspelt or from a later version", () => {
    const preferences = {
      switchedOff: ['colour', 'toolCalls'],
      limits: { colour: {}, topics: 3, exchanges: { red: 99 } },
    };
    assert.equal(judge({ toolCalls: 99, exchanges: 20 }, preferences).level, 'yellow');
  });
});

describe('the percentage', () => {
  it('is neither shown nor judged without a window or without a count', () => {
    for (const { context } of [judge({ tokens: 900_000, window: null }), judge({ tokens: null })])
      assert.deepEqual([context.percent, context.level], [null, 'green']);
  });

  it('is never rounded up to a limit that it has not reached', () => {
    assert.deepEqual(
      [99_900, 129_900, 61_900].map((tokens) => judge({ tokens }).context.percent),
      [49, 64, 31],
    );
  });

  it('gives way to a short token count', () => {
    assert.deepEqual([950, 8_400, 76_300, 999_600].map(shortTokens), ['950', '8.4k', '76k', '1M']);
  });
});
