import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { version } from '../../package.json';
import { startChat } from '../rig/claude-code';
import { startMockApi, textOf } from '../rig/mock-api';
import { createSandbox } from '../rig/sandbox';
import { untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';

const repository = resolve(__dirname, '../..');
/** What `npm run package` wrote at commit 7662e1c. It is kept as a file, so that no git history is needed. */
const RELEASED = join(repository, 'test/fixtures/context-guard-0.1.0.vsix');
const SETTINGS = '.claude/settings.local.json';
const OWN = '{ "model": "opus" }\n';
const RULE = 'Never touch the vendor folder';

describe('updating from 0.1.0 with the guard on', () => {
  let api, sandbox, workbench, chat, guarded;
  const launcherVersion = () =>
    execFileSync('sh', [join(sandbox.configDir, 'context-guard/bin/context-guard'), '--version'], {
      env: sandbox.env,
      encoding: 'utf8',
    });
  const snapshots = () =>
    readdirSync(join(sandbox.project, '.aura/snapshots')).filter((name) => name.startsWith('SNAPSHOT-'));

  before(async () => {
    api = await startMockApi();
    sandbox = createSandbox({ api });
    sandbox.write(SETTINGS, OWN);
    const vsix = join(sandbox.root, 'newer.vsix');
    execFileSync(process.execPath, ['scripts/package.mjs', vsix], { cwd: repository, stdio: 'pipe' });
    workbench = await openWorkbench(sandbox, { vsix: RELEASED });
    await workbench.runCommand('Context Guard: Turn the guard on');
    await workbench.quickPick.pick('This project');
    await (await workbench.notifications.waitFor('with this change?')).click('Turn on');
    await workbench.notifications.waitFor('The guard is on');
    guarded = sandbox.read(SETTINGS);
    chat = startChat(sandbox);
    await chat.send(`Build the invoice export. ${RULE}.`);
    await chat.send('/compact');
    assert.deepEqual([launcherVersion(), snapshots().length], ['0.1.0\n', 1]);
  });
  after(async () => {
    await chat?.close();
    await workbench?.close();
    await api?.close();
  });

  it('moves the hooks to the new version, and leaves the settings and the snapshot as they are', async () => {
    const snapshot = `.aura/snapshots/${snapshots()[0]}`;
    const saved = sandbox.read(snapshot);
    await workbench.installExtension(join(sandbox.root, 'newer.vsix'));
    await untilText(() => sandbox.read(join(sandbox.root, 'extensions/.obsolete')), '0.1.0', 60_000);
    await workbench.reopen();
    await untilText(launcherVersion, version, 60_000);
    // The editor does this when it next starts.
    rmSync(join(sandbox.root, 'extensions/context-guard.context-guard-0.1.0'), { recursive: true, force: true });

    await workbench.runCommand('Context Guard: Check the guard');
    await workbench.notifications.waitFor('The guard is on, and its hooks run');
    assert.deepEqual([sandbox.read(SETTINGS), sandbox.read(snapshot)], [guarded, saved]);
  });

  it('carries a rule from before the update through the next compaction of the running session', async () => {
    await chat.send('Now add the totals.');
    await chat.send('/compact');
    await chat.send('Go on.');
    assert.match(textOf(api.requests('turn').at(-1).body.messages), new RegExp(`Standing notes[^]*${RULE}`));
    assert.equal(snapshots().length, 2);
  });

  it('turns off what the old version turned on, byte for byte', async () => {
    await workbench.notifications.dismissAll();
    await workbench.runCommand('Context Guard: Turn the guard off');
    await workbench.quickPick.pick('This project');
    await (await workbench.notifications.waitFor('with this change?')).click('Turn off');
    await workbench.notifications.waitFor('The guard is off');
    assert.equal(sandbox.read(SETTINGS), OWN);
  });
});
