import assert from 'node:assert/strict';
import fc from 'fast-check';
import { choosePoint, isTooSoon, tokensAt } from '../../../src/guard/compaction-point';
import { planGuardOn } from '../../../src/guard/turn-on';
import { readGuardedFile, rememberGuardedFile } from '../../../src/state/guarded-files';
import { PERCENT, switchable, WINDOW } from './switching';

describe('the line that the guard sets', () => {
  it('is both variables, and the user is told the tokens that they amount to', async () => {
    const guard = switchable();
    assert.match((await guard.on()).effect, /247k tokens .* 1M .* 117k .* 200k/);
    assert.deepEqual(guard.settings().env, { [PERCENT]: '65', [WINDOW]: '400000' });
  });

  it("keeps a lower override and the user's own window, wherever they are set", async () => {
    const guard = switchable(undefined, { claudeSettings: { autoCompactWindow: 300_000 }, env: { [PERCENT]: '50' } });
    const { effect, notes } = await guard.on();
    assert.match(effect, /140k tokens/);
    assert.match(notes.join(' '), /setting of 50% compacts sooner.*own window of 300k/);
    assert.deepEqual(guard.settings().env, { [PERCENT]: '50', [WINDOW]: '300000' });
  });

  it("keeps those that only the chat panel's variables set", async () => {
    const guard = switchable();
    const setup = { ...(await guard.setup()), panelEnv: { [PERCENT]: '50', [WINDOW]: '150000' } };
    const { project, installation } = guard;
    await guard.apply(await planGuardOn(setup, { scope: 'project', project, installation }));
    assert.deepEqual(guard.settings().env, setup.panelEnv);
  });

  for (const [env, panelEnv, percent] of [
    [{}, { [WINDOW]: '1000000' }, '65'],
    [{ [PERCENT]: '50' }, { [PERCENT]: '80' }, '50'],
  ])
    it(`delays no terminal's session for a chat panel that sets ${JSON.stringify(panelEnv)}`, async () => {
      const guard = switchable(undefined, { env });
      const setup = { ...(await guard.setup()), panelEnv };
      const { project, installation } = guard;
      await guard.apply(await planGuardOn(setup, { scope: 'project', project, installation }));
      assert.deepEqual(guard.settings().env, { [PERCENT]: percent, [WINDOW]: '400000' });
    });

  for (const [own, window] of [
    [{ modelSettings: { 'claude-opus-5-6': { autoCompactWindow: 150_000 } } }, '150000'],
    [{ modelSettings: { sonnet: { autoCompactWindow: 900_000 } } }, '400000'],
    [{ autoCompactWindow: 900_000, modelSettings: { opus: { autoCompactWindow: 'auto' } } }, '400000'],
    [{ env: { [WINDOW]: '150k' } }, '150000'],
  ] as const) {
    it(`takes a window of ${window}, which delays no model, beside ${JSON.stringify(own)}`, async () => {
      const guard = switchable(undefined, { claudeSettings: own });
      await guard.on();
      assert.equal(guard.settings().env[WINDOW], window);
    });
  }

  it('is refused where Claude Code would compact again and again', async () => {
    await assert.rejects(switchable().on({ percent: 1 }), /1% is too low/);
  });

  it('takes no window that would delay the compaction', async () => {
    const guard = switchable();
    assert.match((await guard.on({ window: 1_000_000 })).notes.join(' '), /1M would make compaction come later/);
    assert.equal(guard.settings().env[WINDOW], '400000');
  });

  it("is refused for the user where it would hide a project's smaller window", async () => {
    await assert.rejects(switchable({ autoCompactWindow: 150_000 }).on({ scope: 'user' }), /smaller window of its own/);
  });

  it("brings back a project's smaller window that the user's guard had hidden", async () => {
    const guard = switchable();
    await guard.on({ scope: 'user' });
    guard.save({ autoCompactWindow: 150_000 });
    assert.doesNotMatch((await guard.on()).notes.join(' '), /hides/);
    assert.equal(guard.settings().env[WINDOW], '150000');
  });

  it('is never later than without the guard', () => {
    const line = {
      percent: fc.integer({ min: 1, max: 100 }),
      window: fc.oneof(fc.constant(400_000), fc.integer({ min: 100_000, max: 1_000_000 })),
    };
    fc.assert(
      fc.property(fc.record(line), fc.record(line, { requiredKeys: [] }), (wanted, { percent, window }) => {
        fc.pre(!isTooSoon(wanted));
        const { env } = choosePoint(wanted, { percent, window });
        const set = { percent: Number(env[PERCENT]), window: Number(env[WINDOW]) };
        return [200_000, 1_000_000].every((size) => tokensAt(set, size) <= tokensAt({ percent, window }, size));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('is not promised where automatic compaction is switched off', async () => {
    assert.match((await switchable({ autoCompactEnabled: false }).on()).effect, /switched off in Claude Code/);
  });
});

describe('an earlier choice of the line', () => {
  const CHOICES = [
    [{ percent: 'off' }, undefined],
    [{ percent: 50 }, { [PERCENT]: '50', [WINDOW]: '400000' }],
    [
      { percent: 80, window: 300_000 },
      { [PERCENT]: '80', [WINDOW]: '300000' },
    ],
  ];
  /** Makes the record one of version 0.1.0, which kept no choices. */
  async function forgetChoices(guard) {
    const { state } = await guard.setup();
    await rememberGuardedFile(state, { ...(await readGuardedFile(state, guard.localSettings)), choices: undefined });
  }

  for (const [flags, env] of CHOICES) {
    for (const isOld of [false, true]) {
      it(`outlasts a repair: ${JSON.stringify(flags)}${isOld ? ', made with version 0.1.0' : ''}`, async () => {
        const guard = switchable();
        await guard.on(flags);
        if (isOld) await forgetChoices(guard);
        guard.save({ ...guard.settings(), hooks: {} });
        assert.match((await guard.on()).notes.join(), /Your earlier choice stays: --percent/);
        assert.deepEqual(guard.settings().env, env);
      });
    }
  }

  it('gives way to a new flag, to a changed setting, and to turning the guard off', async () => {
    const guard = switchable();
    for (const change of [
      () => guard.on({ percent: 65 }),
      () => guard.off(),
      () => guard.prefer({ guardPercent: 60 }),
    ]) {
      await guard.on({ percent: 50 });
      await change();
      await guard.on();
      assert.equal(guard.settings().env[PERCENT], String((await guard.setup()).preferences.guardPercent ?? 65));
    }
  });

  it('is not healthy at 1%, and a repair drops it', async () => {
    const guard = switchable();
    await guard.on({ percent: 50 });
    const { state } = await guard.setup();
    guard.save(guard.text().replace('"50"', '"1"'));
    await rememberGuardedFile(state, { path: guard.localSettings, env: { [PERCENT]: ['1'], [WINDOW]: ['400000'] } });
    assert.match((await guard.call(['guard', 'status'])).stdout, /needs attention.\n1% is too low/);
    await guard.on();
    assert.equal(guard.settings().env[PERCENT], '65');
  });
});
