import assert from 'node:assert/strict';
import { compactionSettings } from '../../../src/claude/compaction-settings';
import { compactionLine, findWindow } from '../../../src/claude/window';

const [NEWEST, SONNET, OLDER] = ['claude-opus-5-6', 'claude-sonnet-4-6', 'claude-sonnet-4-5-20250929'];
const PERCENT = { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '65' };
const GUARD = { ...PERCENT, CLAUDE_CODE_AUTO_COMPACT_WINDOW: '400000' };

function windowOf(model, { settings = {}, env = {}, ...clues } = {}) {
  const known = { model, version: '2.1.358', peakTokens: 50_000, ...clues };
  return findWindow({ ...known, settings: compactionSettings([{ settings }], env) });
}

describe('the window', () => {
  const cases = {
    'a current model': [NEWEST, {}, 400_000, 'model'],
    'a 200k model': [SONNET, {}, 200_000, 'model'],
    'an old model': ['claude-sonnet-4-20250514', { version: '1.0.51' }, 200_000, 'model'],
    'a model that is not listed': ['glm-5', {}],
    'a later model': ['claude-opus-5-60', {}],
    'a version in which the plan decided': ['claude-opus-4-6', { version: '2.1.100' }],
    'our own setting': ['glm-5', { ourSetting: 128_000 }, 128_000, 'setting'],
    "our setting before Claude Code's": [NEWEST, { ourSetting: 300_000, env: GUARD }, 300_000, 'setting'],
    "Claude Code's setting": [NEWEST, { settings: { autoCompactWindow: 300_000 } }, 300_000, 'claudeSettings'],
    'a setting below the smallest window': [NEWEST, { settings: { autoCompactWindow: 5 } }, 400_000, 'model'],
    'a variable below it': [NEWEST, { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '5' } }, 100_000, 'claudeSettings'],
    'Opus 5, whose context the Stop hook was told': ['claude-opus-5', { reportedContext: 1_000_000 }, 400_000, 'model'],
    'Opus 5 before there was an automatic window': ['claude-opus-5', { version: '2.1.237' }],
    'the same, once usage has passed 400k': [
      'claude-opus-5',
      { version: '2.1.237', peakTokens: 418_000 },
      1_000_000,
      'usage',
    ],
    'a gateway that answers under its own name': ['my-gateway', { chosenModel: NEWEST }, 400_000, 'model'],
    '[1m] in the variable of a short name': [
      SONNET,
      { settings: { model: 'sonnet' }, env: { ANTHROPIC_DEFAULT_SONNET_MODEL: `${SONNET}[1m]` } },
      1_000_000,
      'claudeSettings',
    ],
    'the same variable, passed over by a full name': [
      SONNET,
      { settings: { model: SONNET }, env: { ANTHROPIC_DEFAULT_SONNET_MODEL: `${SONNET}[1m]` } },
      200_000,
      'model',
    ],
    "a setting above the model's context": [SONNET, { env: GUARD }, 200_000, 'model'],
    'the percentage alone': [NEWEST, { env: PERCENT }, 1_000_000, 'model'],
    '[1m] in the settings': [SONNET, { settings: { model: 'sonnet[1m]' } }, 1_000_000, 'claudeSettings'],
    '[1m] for another model': [SONNET, { settings: { model: 'opus[1m]' } }, 200_000, 'model'],
    '[1m] in the transcript': [SONNET, { chosenModel: `${SONNET}[1m]` }, 1_000_000, 'model'],
    'the size that a hook was told': ['glm-5', { reportedContext: 200_000 }, 200_000, 'reported'],
    'usage past the listed size': [SONNET, { peakTokens: 250_000 }, 1_000_000, 'usage'],
    'usage past every size': [SONNET, { peakTokens: 1_200_000 }],
    'usage just past a window set for a 200k model': [
      SONNET,
      { settings: { autoCompactWindow: 100_000 }, peakTokens: 105_000 },
      200_000,
      'usage',
    ],
    'an automatic compaction where it was due': [NEWEST, { autoCompactedAt: 368_000 }, 400_000, 'model'],
    'one just past a 200k context': [OLDER, { autoCompactedAt: 204_000 }, 200_000, 'model'],
    'one that came far earlier': [NEWEST, { autoCompactedAt: 168_000 }, 200_000, 'compaction'],
    'one at 65% of a smaller window': ['glm-5', { env: GUARD, autoCompactedAt: 118_000 }, 200_000, 'compaction'],
    'one that came far later': [SONNET, { autoCompactedAt: 960_000 }, 1_000_000, 'compaction'],
    'one from before the window was set': [NEWEST, { env: GUARD, autoCompactedAt: 640_000 }, 400_000, 'claudeSettings'],
  };
  for (const [what, [model, clues, tokens, source]] of Object.entries(cases)) {
    it(`is ${tokens ?? 'unknown'} for ${what}`, () => {
      const window = windowOf(model, clues);
      assert.deepEqual([window?.tokens, window?.source], [tokens, source]);
    });
  }
});

describe('where Claude Code compacts', () => {
  // Measured on Claude Code 2.1.358: the window, then the line without and with the override at 65.
  const measured = [
    [200_000, 167_000, 117_000],
    [300_000, 267_000, 182_000],
    [400_000, 367_000, 247_000],
  ];
  for (const [window, plain, at65] of measured) {
    it(`is ${plain} in a window of ${window}, or ${at65} at 65%`, () => {
      assert.deepEqual(
        [undefined, 65, 99].map((percent) => compactionLine(window, percent)),
        [plain, at65, plain],
      );
    });
  }

  it('is taken of our own setting, or not promised, so that it never contradicts the percentage', () => {
    const lineOf = (model, ourSetting) => windowOf(model, { ourSetting }).compactsAt;
    assert.deepEqual(
      [lineOf(SONNET, 1_000_000), lineOf(SONNET, 200_000), lineOf('glm-5', 128_000)],
      [undefined, 167_000, 95_000],
    );
  });

  const lines = [
    [NEWEST, {}, 367_000],
    [NEWEST, PERCENT, 637_000],
    [NEWEST, GUARD, 247_000],
    [NEWEST, { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' }, 167_000],
    [NEWEST, { DISABLE_AUTO_COMPACT: '1' }, undefined],
    [SONNET, PERCENT, 117_000],
    [OLDER, PERCENT, undefined],
    [OLDER, GUARD, 117_000],
    [OLDER, { ...GUARD, ANTHROPIC_MODEL: 'sonnet[1m]' }, 247_000],
  ];
  for (const [model, env, line] of lines) {
    it(`is ${line ?? 'not promised'} for ${model} with ${JSON.stringify(env)}`, () => {
      assert.equal(windowOf(model, { env }).compactsAt, line);
    });
  }
});
