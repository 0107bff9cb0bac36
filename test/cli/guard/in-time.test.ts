import assert from 'node:assert/strict';
import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { mock } from 'node:test';
import { MOST_FOLDED_BYTES } from '../../../src/guard/hook-limits';
import { runHook } from '../../../src/guard/hooks/dispatch';
import { hooked, RULE } from './hooked';

/** A session whose first rule lies further back than a hook reads. The file has a hole, and takes no room. */
function veryLarge() {
  const hooks = hooked();
  const path = hooks.built.appendTo(hooks.session.path);
  truncateSync(path, statSync(path).size + MOST_FOLDED_BYTES.alone);
  appendFileSync(path, '\n');
  hooks.built.compaction().prompt('Always write dates in ISO format.').reply().appendTo(path);
  return hooks;
}

describe('a transcript too large for a hook to read whole', () => {
  for (const before of [['PreCompact'], []]) {
    it(`gets its last snapshot and all that came since, ${before.length > 0 ? 'with' : 'without'} PreCompact`, async () => {
      const hooks = veryLarge();
      await hooks.call(['snapshots', 'save', hooks.session.path]);
      hooks.built.prompt('Now add a CSV import for customers. Never log card numbers.').reply();
      for (const event of before) await hooks.fire(event);
      const { hookSpecificOutput, systemMessage } = JSON.parse(await hooks.fire('SessionStart'));
      const state = hookSpecificOutput.additionalContext;
      assert.match(state, /Goal:\*\* [^\n]*CSV import[^]*vendor folder[^]*ISO format[^]*card numbers/);
      assert.deepEqual([state.split('ISO format').length, systemMessage], [2, undefined]);
      assert.equal(hooks.snapshots().length, 2);
    });
  }

  it('gets what its end holds if it has no snapshot, and the user is told', async () => {
    const hooks = veryLarge();
    await hooks.fire('PreCompact', { trigger: 'auto' });
    const output = await hooks.fire('SessionStart');
    assert.match(output, /ISO format.*"systemMessage":"This transcript is too large/);
    assert.equal(output.includes(RULE), false);
  });
});

describe('a hook that runs out of time', () => {
  afterEach(() => mock.restoreAll());

  it('gives up before Claude Code kills it, logs why, and says that the state did not come back', async () => {
    const hooks = hooked();
    const setup = await hooks.setup();
    mock.method(process, 'uptime', () => 9);
    mock.method(setup.state, 'read', () => new Promise(() => undefined));
    const { output, isLate } = await runHook(setup, async () => ({ json: hooks.inputOf('SessionStart'), part: 1 }));
    assert.deepEqual([isLate, /could not put the state back/.test(output)], [true, true]);
    assert.equal((await hooks.lastFailure()).cause, 'It did not finish within 10 seconds.');
  });
});
