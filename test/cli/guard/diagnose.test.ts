import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readSettingsLayers } from '../../../src/claude/settings';
import { diagnoseGuard } from '../../../src/guard/diagnose';
import { hookBlockersIn } from '../../../src/guard/obstacles';
import { pathKey } from '../../../src/state/path-key';
import { repository } from '../../support/product';
import { SESSION_ID, transcript } from '../../support/transcript';
import { PERCENT, switchable } from './switching';

async function diagnose(guard) {
  const { isOn, isHealthy, lines } = await diagnoseGuard(await guard.setup(), guard.project);
  return { verdict: [isOn, isHealthy], text: lines.join('\n') };
}

describe('the diagnosis of the guard', () => {
  it('is off, and then healthy', async () => {
    const guard = switchable();
    assert.deepEqual(await diagnose(guard), { verdict: [false, false], text: 'The guard is off.' });
    await guard.on();
    assert.deepEqual((await diagnose(guard)).verdict, [true, true]);
  });

  it("sees the main worktree's guard from a linked one, as Claude Code does", async () => {
    const guard = switchable();
    guard.spawn('sh', ['-c', 'git init -q && git commit -q --allow-empty -m First && git worktree add -q ../linked']);
    await guard.on();
    assert.deepEqual((await diagnose({ ...guard, project: join(guard.root, 'linked') })).verdict, [true, true]);
  });

  it("tells what the chat panel's own variables change", async () => {
    const guard = switchable();
    await guard.on();
    const withPanel = (panelEnv) => diagnose({ ...guard, setup: async () => ({ ...(await guard.setup()), panelEnv }) });
    assert.doesNotMatch((await withPanel({ [PERCENT]: '90' })).text, /chat panel/);
    assert.match(
      (await withPanel({ DISABLE_AUTO_COMPACT: '1' })).text,
      /247k tokens.* In the chat panel: Automatic compaction is switched off/,
    );
    const { verdict, text } = await withPanel({ CLAUDE_CODE_SIMPLE: '1' });
    assert.deepEqual(verdict, [true, false]);
    assert.match(text, /No hook runs, because CLAUDE_CODE_SIMPLE is set/);
  });

  const FAULTS: Record<string, [(guard) => unknown, RegExp]> = {
    'a missing bundle': [
      (guard) => rmSync(join(guard.stateFolder, 'bin/cli.cjs')),
      /does not run: .*cli.cjs is missing/,
    ],
    'a missing launcher': [
      (guard) => rmSync(join(guard.stateFolder, 'bin/context-guard')),
      /does not run: .*bin\/context-guard/,
    ],
    'a hook that was deleted': [
      (guard) => guard.save(guard.read(guard.userSettings).replace('--part 2', ''), guard.userSettings),
      /incomplete/,
    ],
    'a time-out too short for refining': [(guard) => guard.prefer({ refineBeforeCompaction: true }), /out of date/],
    'a failure in the log': [
      (guard) => guard.call(['hook'], { input: 'garbage' }),
      /last failure .* not Claude Code's hook JSON/,
    ],
  };
  for (const [name, [spoil, cause]] of Object.entries(FAULTS)) {
    it(`names ${name}, which turning it on again repairs`, async () => {
      const guard = switchable();
      await guard.on({ scope: 'user' });
      await spoil(guard);
      const { verdict, text } = await diagnose(guard);
      assert.deepEqual(verdict, [true, false]);
      assert.match(text, cause);
      await guard.on({ scope: 'user' });
      assert.deepEqual((await diagnose(guard)).verdict, [true, true]);
    });
  }

  for (const [settings, cause] of [
    [{ disableAllHooks: true }, /settings.local.json sets disableAllHooks/],
    [{ env: { [PERCENT]: '90' } }, /settings.local.json sets \w+ to 90, which wins over the guard's 65/],
    [{ modelSettings: { opus: { autoCompactWindow: 150_000 } } }, /overrides a setting of yours/],
    [{ autoCompactWindow: 150_000 }, /overrides a setting of yours that compacts sooner/],
  ] as const) {
    it(`names ${JSON.stringify(settings)} in another file`, async () => {
      const guard = switchable();
      await guard.on({ scope: 'user' });
      guard.save(settings);
      const { verdict, text } = await diagnose(guard);
      assert.deepEqual(verdict, [true, false]);
      assert.match(text, cause);
    });
  }

  it('names a lower override that the user has set since, and turning it on again takes that', async () => {
    const guard = switchable();
    await guard.on();
    guard.save({ env: { [PERCENT]: '20' } }, guard.userSettings);
    assert.match((await diagnose(guard)).text, /needs attention.\nThe guard overrides a setting of yours/);
    await guard.on();
    assert.deepEqual([guard.settings().env[PERCENT], (await diagnose(guard)).verdict], ['20', [true, true]]);
  });

  it('names a missing runtime', async () => {
    const guard = switchable();
    await guard.on({ installation: { ...guard.installation, runtime: join(guard.root, 'moved') } });
    guard.env.PATH = join(guard.root, 'bin');
    rmSync(join(guard.env.PATH, 'node'));
    symlinkSync('/bin/sh', join(guard.env.PATH, 'sh'));
    assert.match((await diagnose(guard)).text, /no runtime was found/);
  });

  it("names a file that stopped parsing, and runs no command from a project's settings", async () => {
    const command = "touch ran; sh '/x/context-guard/bin/context-guard' hook";
    const guard = switchable({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
    guard.save('{,}', guard.userSettings);
    assert.match(
      (await guard.call(['guard', 'status'])).stdout,
      /out of date[^]*settings.json is not valid JSON on line 1/,
    );
    assert.equal(existsSync(join(guard.project, 'ran')), false);
  });
});

describe('where no hook runs', () => {
  for (const [settings, cause] of [
    [{ disableAllHooks: true }, /sets disableAllHooks/],
    [{ cleanupPeriodDays: '30' }, /skips .*settings.local.json, because "cleanupPeriodDays"/],
    [{ tui: 'wide' }, /skips .*settings.local.json. It says: tui: /],
  ] as const) {
    it(`neither guard on, guard status nor a restore says otherwise: ${JSON.stringify(settings)}`, async () => {
      const guard = switchable(settings);
      for (const action of ['on', 'on', 'status']) {
        const { stdout } = await guard.call(['guard', action]);
        assert.match(stdout, /^The guard is set up, but does not work/m);
        assert.match(stdout, cause);
        assert.doesNotMatch(stdout, /is on|already on|247k/);
      }
      transcript({ cwd: guard.project }).prompt('Build the shop').reply().appendTo(guard.transcriptPath(SESSION_ID));
      await guard.call(['snapshots', 'save']);
      assert.match((await guard.call(['snapshots', 'restore', guard.snapshots()[0]])).stderr, /paste the hand-off/);
    });
  }

  it('a file that stopped parsing does not make the guard off', async () => {
    const guard = switchable();
    await guard.on();
    guard.save(`${guard.text()} // mine`);
    assert.match((await diagnose(guard)).text, /does not work.\nClaude Code skips .*\n.*a comment on line/);
  });

  it('Claude Code is asked once, whatever rules and variables are added', async () => {
    const guard = switchable({ tui: 'default' });
    const program = guard.write(join(guard.root, 'counting'), '#!/bin/sh\necho >> "$0.log"\nexec claude "$@"');
    guard.spawn('chmod', ['+x', program]);
    guard.prefer({ claudePath: program });
    await guard.call(['guard', 'on']);
    guard.save({ ...guard.settings(), permissions: { allow: ['Bash(ls)'] }, env: { KEY: 'secret' } });
    assert.deepEqual([(await diagnose(guard)).verdict, guard.read(`${program}.log`)], [[true, true], '\n']);
  });

  it('without Claude Code to ask, common mistakes are still found, and the doubt is named', async () => {
    const guard = switchable({ tui: 'default' });
    guard.prefer({ claudePath: join(guard.root, 'missing') });
    await guard.on();
    assert.match((await diagnose(guard)).text, /its hooks run[^]*could not be asked whether it accepts/);
    guard.save({ ...guard.settings(), permissions: { allow: 'Bash' } });
    assert.match((await diagnose(guard)).text, /does not work.\n.*"permissions.allow"/);
  });

  it("an organisation's policy is read with its drop-in files, in their order", async () => {
    const guard = switchable();
    const blockers = async () =>
      hookBlockersIn(await readSettingsLayers(guard.configDir, guard.project, guard.root), {}).join();
    const dropIn = (name, settings) => guard.save(settings, join(guard.root, 'managed-settings.d', name));
    guard.save({ allowManagedHooksOnly: false }, join(guard.root, 'managed-settings.json'));
    dropIn('10-hooks.json', { allowManagedHooksOnly: true });
    assert.match(await blockers(), /10-hooks.json sets allowManagedHooksOnly/);
    dropIn('20-lift.json', { allowManagedHooksOnly: false });
    dropIn('30-old.json.bak', { disableAllHooks: true });
    assert.equal(await blockers(), '');
    dropIn('40-plugins.json', { strictPluginOnlyCustomization: ['hooks'] });
    assert.match(await blockers(), /40-plugins.json sets strictPluginOnlyCustomization/);
  });
});

describe('what version 0.1.0 wrote', () => {
  it('is healthy, and comes out again', async () => {
    const guard = switchable();
    await guard.on();
    const fixture = (name: string) =>
      readFileSync(join(repository, 'test/fixtures/guard-0.1.0', name), 'utf8')
        .replaceAll('/home/me/.claude', guard.configDir)
        .replaceAll('/home/me/project', guard.project);
    guard.save(fixture('settings.local.json'));
    guard.write(
      join(guard.stateFolder, 'guarded', `${pathKey(guard.localSettings)}.json`),
      fixture('guarded-file.json'),
    );

    assert.match((await guard.call(['guard', 'status'])).stdout, /^The guard is on, and its hooks run/);
    const printed = (await guard.call(['guard', 'on'])).stdout.match(/^ {2}[+-] [\w.]+/gm);
    assert.deepEqual(printed, ['  + permissions.allow']);
    await guard.call(['guard', 'off']);
    assert.equal(guard.text(), JSON.parse(fixture('guarded-file.json')).original);
  });
});
