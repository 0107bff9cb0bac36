import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { runHook } from '../../../src/guard/hooks/dispatch';
import { NOTES_REQUEST } from '../../../src/notes/request';
import { notes } from '../../support/summary';
import { SESSION_ID } from '../../support/transcript';
import { hooked, RULE } from './hooked';

const putBack = async (hooks) => JSON.parse(await hooks.fire('SessionStart')).hookSpecificOutput.additionalContext;

async function compact(hooks, summary) {
  await hooks.fire('PreCompact');
  const text = await putBack(hooks);
  await hooks.fire('PostCompact', { compact_summary: `<summary>\n${summary}\n</summary>` });
  hooks.built.compaction({ summary }).hookContext(text).prompt('go on').reply();
  return text;
}

describe('the hooks and the notes', () => {
  it('ask for notes once: not if the argument of /compact does', async () => {
    const hooks = hooked();
    assert.equal(await hooks.fire('PreCompact', { custom_instructions: 'Keep the tests.' }), `${NOTES_REQUEST}\n`);
    assert.equal(await hooks.fire('PreCompact', { custom_instructions: `Draft\n\n${NOTES_REQUEST}` }), '');
  });

  it("write the new notes into the compaction's snapshot, with the user's edit, and keep the local text", async () => {
    const hooks = hooked();
    await hooks.fire('PreCompact');
    const current = join(hooks.snapshotsFolder, 'current.md');
    hooks.write(current, hooks.read(current).replace('\n- **Done', '\n  - Mine\n- **Done'));
    await hooks.fire('PostCompact', { compact_summary: notes({ 'Decisions made': ['Noted by Claude'] }) });
    const [name] = hooks.snapshots().sort((a, b) => a.length - b.length || a.localeCompare(b));
    for (const path of [current, join(hooks.snapshotsFolder, name)])
      assert.match(hooks.read(path), /vendor folder[^]*\[pin\] Mine[^]*\[Claude\] Noted by Claude/);
    assert.doesNotMatch(hooks.read(join(hooks.snapshotsFolder, 'local', name)), /Noted by Claude/);
  });

  it('put a note back from the compaction after its own, until one compaction after it is retired', async () => {
    const hooks = hooked();
    const texts = [];
    for (const lists of [{ 'Decisions made': ['Totals go last'] }, {}, { Retired: ['"Totals go last": moved'] }, {}])
      texts.push(await compact(hooks, notes(lists)));
    assert.deepEqual(
      texts.map((text) => [text.includes(RULE), text.includes('Totals go last')]),
      [
        [true, false],
        [true, true],
        [true, true],
        [true, false],
      ],
    );
    assert.ok(existsSync(join(hooks.stateFolder, 'history', `${SESSION_ID}.json`)));
  });

  for (const transcript_path of ['', '/nowhere/session.jsonl'])
    it(`find the transcript by the session's id when its path is "${transcript_path}"`, async () => {
      assert.match(await hooked().fire('SessionStart', { transcript_path }), new RegExp(RULE));
    });

  it("leave this segment's rules to Claude's summary right after /rewind, which the transcript does not show yet", async () => {
    const hooks = hooked();
    await compact(hooks, notes());
    hooks.built.prompt('Always indent with tabs.').reply();
    const typed = ['Always indent with tabs.', '/rewind', '/compact'].map((display) =>
      JSON.stringify({ display, sessionId: SESSION_ID }),
    );
    hooks.write(join(hooks.configDir, 'history.jsonl'), typed.join('\n'));
    const text = await putBack(hooks);
    assert.deepEqual([text.includes(RULE), text.includes('tabs')], [true, false]);
  });
});

describe('a hook that runs out of time', () => {
  afterEach(() => mock.restoreAll());
  const startAt = async (hooks, seconds, setup) => {
    mock.method(process, 'uptime', () => seconds);
    return runHook(setup, async () => ({ json: hooks.inputOf('SessionStart'), part: 1 }));
  };

  it('at a first reading says so, and the next one goes on from where it stopped', async () => {
    const hooks = hooked();
    for (let round = 0; round < 3; round++) hooks.built.compaction().bash('cat log', 'x'.repeat(200_000)).reply();
    const setup = await hooks.setup();
    assert.match(
      (await startAt(hooks, 7, setup)).output,
      /^{"systemMessage":"This transcript is too large to read in one go/,
    );
    await startAt(hooks, 7, setup);
    assert.match((await startAt(hooks, 7, setup)).output, new RegExp(RULE));
  });

  it('gives up before Claude Code kills it, logs why, and says that the notes did not come back', async () => {
    const hooks = hooked();
    const setup = await hooks.setup();
    mock.method(setup.state, 'read', () => new Promise(() => undefined));
    const { output, isLate } = await startAt(hooks, 9, setup);
    assert.deepEqual([isLate, /could not put your notes back/.test(output)], [true, true]);
    assert.equal((await hooks.lastFailure()).cause, 'It did not finish within 10 seconds.');
  });
});
