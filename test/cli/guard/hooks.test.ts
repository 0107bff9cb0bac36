import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readInFull } from '../../../src/session/glance';
import { readStatus } from '../../../src/session/status';
import { pin } from '../../../src/session/user-edits';
import { logHookFailure } from '../../../src/state/hook-log';
import { claimNotice, muteSession } from '../../../src/state/notices';
import { takePanelWarning } from '../../../src/state/panel-warnings';
import { installProduct } from '../../support/product';
import { SESSION_ID } from '../../support/transcript';
import { hooked, RULE } from './hooked';

describe('a hook exits 0 and logs why', () => {
  for (const input of ['', 'garbage', '[]']) {
    it(`given ${JSON.stringify(input)}`, async () => {
      const product = installProduct();
      assert.deepEqual(await product.call(['hook'], { input }), { code: 0, stdout: '', stderr: '' });
      assert.match((await product.lastFailure()).cause, /^Its input/);
    });
  }

  it('given a flag that it does not know', async () => {
    const product = installProduct();
    assert.equal((await product.call(['hook', '--later'])).code, 0);
    assert.match((await product.lastFailure()).cause, /--later/);
  });

  it("and the chat panel's user is told through the editor", async () => {
    const hooks = hooked();
    const gone = { session_id: 'gone', transcript_path: hooks.transcriptPath('gone') };
    await hooks.fire('SessionStart', gone, { CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' });
    assert.match(await takePanelWarning((await hooks.setup()).state, 'gone'), /could not put your notes back/);
  });

  for (const event of ['PreCompact', 'SessionStart', 'Stop']) {
    it(`given a missing transcript at ${event}`, async () => {
      const hooks = hooked();
      const output = await hooks.fire(event, { session_id: 'gone', transcript_path: hooks.transcriptPath('gone') });
      assert.match(
        output,
        event === 'SessionStart'
          ? /^{"systemMessage":"[^"]*could not put your notes back/
          : event === 'Stop'
            ? /^$/
            : /## Session notes/,
      );
      const failure = await hooks.lastFailure();
      assert.equal(failure.event, event);
      assert.match(failure.cause, /gone.jsonl: it does not exist/);
    });
  }

  it('on a disk too full for the snapshot, and the state still comes back', async () => {
    const hooks = hooked();
    hooks.built.appendTo(hooks.session.path);
    await pin((await hooks.setup()).state, hooks.session, 'decisions', 'Keep this. '.repeat(300));
    assert.equal(hooks.cliWithRoom(1, ['hook'], { input: hooks.inputOf('PreCompact') }).code, 0);
    assert.match((await hooks.lastFailure()).cause, /^Cannot write/);
    assert.deepEqual(hooks.snapshots(), []);
    rmSync(join(hooks.stateFolder, 'compacting'), { recursive: true });
    const { code, stdout, stderr } = hooks.cliWithRoom(0, ['hook'], { input: hooks.inputOf('SessionStart') });
    assert.deepEqual([code, stdout.includes(RULE)], [0, true]);
    assert.match(stderr, /^context-guard: Cannot write/);
  });
});

describe('the hooks of a compaction', () => {
  it("save in the project although the shell has moved, and store Claude's summary redacted", async () => {
    const hooks = hooked();
    for (const event of ['PreCompact', 'PostCompact'])
      await hooks.fire(event, { cwd: hooks.home }, { CLAUDE_PROJECT_DIR: hooks.project });
    assert.equal(
      hooks.read(join(hooks.snapshotsFolder, 'claude', hooks.snapshots()[0])),
      'Use DB_PASSWORD=[REDACTED] there.\n',
    );
  });

  for (const [what, answer] of Object.entries({
    "that mentions the summary's tag":
      'The FAQ needs a <summary> element.</analysis>\n<summary>The FAQ folds.</summary>',
    'before a summary that was cut short': 'Hm.</analysis>\n<summary>The FAQ folds.',
  })) {
    it(`leave out an analysis of Claude's ${what}`, async () => {
      const hooks = hooked();
      await hooks.fire('PreCompact');
      await hooks.fire('PostCompact', { compact_summary: `<analysis>${answer}` });
      assert.equal(hooks.read(join(hooks.snapshotsFolder, 'claude', hooks.snapshots()[0])), 'The FAQ folds.\n');
    });
  }

  it('never pass off the state of an earlier compaction as new', async () => {
    const hooks = hooked();
    await hooks.fire('PreCompact');
    hooks.built.prompt('Always write dates in ISO format.').reply();
    assert.match(await hooks.fire('SessionStart'), /ISO format/);
    hooks.built.compaction().prompt('Never log card numbers.').reply();
    assert.match(await hooks.fire('SessionStart'), /vendor.*ISO format.*card numbers/);
    assert.equal(hooks.snapshots().length, 2);
  });

  it('put back nothing that was written into the snapshots folder in between', async () => {
    const hooks = hooked();
    await hooks.fire('PreCompact');
    rmSync(hooks.snapshotsFolder, { recursive: true });
    hooks.write('.aura/snapshots/current.md', '## Session state\n- **Goal:** Planted.');
    const putBack = await hooks.fire('SessionStart');
    assert.deepEqual([putBack.includes(RULE), putBack.includes('Planted')], [true, false]);
    for (const source of ['startup', 'clear', 'resume']) assert.equal(await hooks.fire('SessionStart', { source }), '');
  });

  it('leave a current.md that git tracks alone, and say so once', async () => {
    const hooks = hooked();
    hooks.write('.aura/snapshots/current.md', 'Ours.');
    hooks.spawn('sh', ['-c', 'git init -q && git add .']);
    const told = [];
    for (const event of ['PreCompact', 'SessionStart', 'PreCompact', 'SessionStart'])
      told.push(/tracked by git/.test(await hooks.fire(event)));
    assert.deepEqual([told, hooks.read('.aura/snapshots/current.md')], [[false, true, false, false], 'Ours.']);
  });

  it('do nothing inside our own claude -p, or for an event that is not ours', async () => {
    const hooks = hooked();
    assert.equal(
      (await hooks.fire('PreCompact', {}, { CONTEXT_GUARD_ASKING: '1' })) + (await hooks.fire('Notification')),
      '',
    );
    assert.deepEqual([existsSync(hooks.snapshotsFolder), await hooks.lastFailure()], [false, undefined]);
  });

  for (const [name, script, cause] of [
    ['is missing', undefined, /Refining failed, so the summary stays as it was\. Cannot start/],
    [
      'does not answer in time',
      '#!/bin/sh\nexec sleep 60',
      /Refining failed, so the summary stays as it was\. .* did not answer within 1 seconds/,
    ],
  ] as const) {
    it(`keep the local summary when the program for refining ${name}`, async () => {
      const hooks = hooked();
      const claudePath = join(hooks.root, 'claude');
      if (script) hooks.spawn('chmod', ['+x', hooks.write(claudePath, script)]);
      hooks.prefer({ refineBeforeCompaction: true, claudePath });
      await hooks.call(['guard', 'on']);
      hooks.write(
        hooks.localSettings,
        hooks.read(hooks.localSettings).replace('"timeout": 60', `"timeout": ${script ? 4 : 60}`),
      );
      assert.match(await hooks.fire('PreCompact', { trigger: 'auto' }), /## Session notes/);
      assert.match((await hooks.lastFailure()).cause, cause);
      assert.equal(hooks.snapshots().length, 1);
    });
  }
});

describe('the hook at the end of a turn', () => {
  it('speaks once for each level in a segment, in a statement', async () => {
    const hooks = hooked();
    const afterCalls = async (count: number) => (hooks.built.calls(count).reply(), await hooks.fire('Stop'));
    assert.equal(await afterCalls(0), '');
    assert.match(
      await afterCalls(16),
      /^{"systemMessage":"🟡 The session is getting heavy \(16 tool calls\)\. [^?]*"}\n$/,
    );
    assert.equal(await afterCalls(1), '');
    assert.match(await afterCalls(24), /🔴 The session is saturated \(41 tool calls\)\. Compacting would free little/);
    hooks.built.usage(76_000);
    assert.match(await afterCalls(1), /\(42 tool calls\)\. Run \/compact[^?]* would free about 46k tokens\./);
    hooks.built.usage(259_000).bash('cat log', 'x'.repeat(300_000));
    assert.equal(await afterCalls(1), '');
    hooks.built.usage(260_000);
    assert.match(await afterCalls(1), /🔴 .*65% of the context/);
    assert.equal(await afterCalls(1), '');
    hooks.built.compaction();
    assert.match(await afterCalls(16), /🟡/);
  });

  it('names every cause, but in a very long segment only the tool calls and the context', async () => {
    const noticeAfter = (output: string) => {
      const hooks = hooked();
      hooks.built.read('a.ts').read('a.ts').read('b.ts').read('b.ts').calls(30).bash('cat log', output).reply();
      return hooks.fire('Stop');
    };
    assert.match(await noticeAfter('short'), /saturated \(35 tool calls, 2 re-read files\)/);
    assert.match(await noticeAfter('x'.repeat(600_000)), /saturated \(35 tool calls\)/);
  });

  const SILENCERS = {
    'the editor has told it': async (hooks, setup) =>
      claimNotice(setup, SESSION_ID, await readInFull(hooks.session, setup)),
    'the session is muted': (_, { state }) => muteSession(state, SESSION_ID),
    'notices are off': (hooks) => hooks.prefer({ notices: false }),
    'the thresholds are relaxed': (hooks) => hooks.prefer({ preset: 'relaxed' }),
  };
  for (const [name, silence] of Object.entries(SILENCERS)) {
    it(`is silent when ${name}`, async () => {
      const hooks = hooked();
      hooks.built.calls(42).reply().appendTo(hooks.session.path);
      await silence(hooks, await hooks.setup());
      assert.deepEqual([await hooks.fire('Stop'), await hooks.lastFailure()], ['', undefined]);
    });
  }

  it("passes the model's context size on to the editor", async () => {
    const hooks = hooked();
    await hooks.fire('Stop', { context_window: { context_window_size: 200_000 } });
    const { window } = await readStatus(hooks.session, await hooks.setup());
    assert.deepEqual([window.tokens, window.source], [200_000, 'reported']);
  });
});

describe('the log of failures', () => {
  it('is bounded, and gives the last', async () => {
    const product = installProduct();
    const { state } = await product.setup();
    for (let n = 0; n < 30; n++)
      await logHookFailure(state, { time: new Date(2026, 0, 1, n), event: 'Stop', cause: `${n}` });
    assert.deepEqual(
      [readdirSync(join(product.stateFolder, 'hook-log')).length, (await product.lastFailure()).cause],
      [20, '29'],
    );
  });
});
