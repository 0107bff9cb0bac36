import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startMockApi } from '../rig/mock-api';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';

const RULE = 'Never call the payment sandbox from tests.';
const SETTINGS = '.claude/settings.local.json';

describe('the guard in the editor', () => {
  let api, sandbox, workbench, terminal, claude;

  const takeTurn = (prompt) => claude.takeTurn(api, prompt);
  async function clear() {
    const { sessionId } = await until(claude.session);
    await terminal.submit('/clear');
    await until(() => claude.session().sessionId !== sessionId);
  }
  const hoverSays = (expected) =>
    until(async () => expected.test((await workbench.status.openHover()).text)).then(workbench.status.closeHover);

  before(async () => {
    api = await startMockApi();
    sandbox = createSandbox({ api, projectName: 'my project' });
    workbench = await openWorkbench(sandbox);
    terminal = workbench.terminal;
    claude = await terminal.startClaude();
    await takeTurn(`Add refunds to the checkout. ${RULE}`);
    await workbench.status.waitFor('Healthy');
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(async () => {
    await workbench?.close();
    await api.close();
  });

  it('shows the change as a diff, and writes nothing on a no', async () => {
    await (await workbench.status.openHover()).clickLink('Turn it on');
    await workbench.quickPick.pick('This project');
    const question = await workbench.notifications.waitFor(/Turn the guard on with this change\?.*247/);
    await untilText(workbench.editor.activeTab, 'settings.local.json (proposed)');
    await untilText(workbench.editor.text, '"CLAUDE_AUTOCOMPACT_PCT_OVERRIDE": "65"');
    await question.click('Cancel');
    await until(async () => (await workbench.editor.tabs()).length === 0);
    assert.equal(existsSync(join(sandbox.project, SETTINGS)), false);
  });

  it('turns on from the button above the diff, which the hover and the check then confirm', async () => {
    await workbench.runCommand('Context Guard: Turn the guard on');
    await workbench.quickPick.pick('This project');
    await workbench.notifications.waitFor('with this change?');
    await workbench.page.locator('.editor-actions').getByRole('button', { name: 'Apply this change' }).click();
    await workbench.notifications.waitFor('The guard is on');
    assert.doesNotMatch((await workbench.notifications.texts()).join(), /with this change/);
    await workbench.runCommand('Notifications: Show Notifications');
    await workbench.page.locator('.notifications-center').getByRole('button', { name: 'Cancel' }).click();
    await workbench.page.getByText('That change has already been applied.').first().waitFor();
    await workbench.notifications.dismissAll();
    await hoverSays(/tokens are left before Claude Code compacts at an estimated 247k[^]*The guard is on\./);
    await workbench.runCommand('Context Guard: Check the guard');
    const { buttons } = await workbench.notifications.waitFor(/guard is on/i);
    assert.deepEqual(buttons, []);
    await untilText(workbench.editor.text, /^- The guard is set up in [^]*^- Claude Code compacts at/m);
    await workbench.runCommand('View: Close All Editors');
  });

  it('stops saying that it is on when a mistyped setting keeps its hooks from running', async () => {
    const guarded = sandbox.read(SETTINGS);
    sandbox.write(SETTINGS, JSON.stringify({ ...JSON.parse(guarded), tui: 'wide' }));
    await hoverSays(/The guard is set up, but does not work\. Claude Code skips/);
    await workbench.runCommand('Context Guard: Start fresh from summary');
    await workbench.notifications.waitFor('and paste it');
    sandbox.write(SETTINGS, guarded);
    await hoverSays(/The guard is on\./);
  });

  it('says after a compaction that the rule was put back', async () => {
    // A running session takes some seconds to pick up hooks. The Stop hook's note shows that it has.
    const note = join(sandbox.configDir, `context-guard/context-size/${claude.session().sessionId}.json`);
    for (let turn = 1; turn <= 50 && !existsSync(note); turn++) await takeTurn(`Go on, ${turn}`);
    assert.ok(existsSync(note), 'Claude Code never ran the Stop hook.');
    await terminal.submit('/compact');
    await workbench.notifications.waitFor(/Compacted, and your notes were put back\..*1 put back/);
    await claude.waitForStatus('idle');
    assert.ok((await takeTurn('Carry on with the refunds')).includes(RULE));
    await workbench.tree.open();
    await workbench.tree.expand('Last compaction');
    await workbench.tree.row(`put back: “${RULE}”`).waitFor();
  });

  it('shows a waiting restore in the tree, where it can be cancelled', async () => {
    await workbench.tree.clickInline(/\d\d:\d\d.*before \/compact/, 'Restore snapshot');
    await workbench.notifications.waitFor('the guard delivers its hand-off');
    await workbench.tree.clickInline('Waiting for /clear', 'Cancel the waiting restore');
    await workbench.tree.row('Waiting for /clear').waitFor({ state: 'hidden' });
    await clear();
    assert.ok(!(await takeTurn('Rename the logo file')).includes(RULE));
    // The tree is redrawn for the new session, and a row's buttons have no row until that is done.
    await workbench.tree.row('Last compaction').waitFor({ state: 'hidden' });
  });

  it('delivers a snapshot restored from the tree after the next /clear, once', async () => {
    await workbench.tree.clickInline(/\d\d:\d\d.*before \/compact/, 'Restore snapshot');
    await workbench.tree.row('Waiting for /clear').waitFor();
    await clear();
    assert.ok((await takeTurn('Where were we?')).includes(RULE));
    await workbench.tree.row('Waiting for /clear').waitFor({ state: 'hidden' });
    await clear();
    assert.ok(!(await takeTurn('Something else now')).includes(RULE));
  });

  it('leaves the local summary when refining fails, and names the cause', async () => {
    api.queue('side', {
      error: { status: 429, message: 'Slow down.' },
      when: ({ text }) => text.includes('standing notes'),
    });
    await workbench.runCommand('Context Guard: Refine summary with Claude');
    assert.match((await workbench.notifications.waitFor('This is the local summary')).text, /429/);
    await untilText(workbench.editor.text, '## Session state');
    await workbench.runCommand('View: Close All Editors');
  });

  it('installs the plugin', async () => {
    await workbench.runCommand('Context Guard: Install the Claude Code plugin');
    await workbench.notifications.waitFor('The plugin is installed');
    assert.match(sandbox.read(join(sandbox.configDir, 'settings.json')), /"context-guard@[\w-]+": true/);
  });

  it('offers once to add the rule for recall to a guard that lacks it', async () => {
    const { permissions, ...older } = JSON.parse(sandbox.read(SETTINGS));
    sandbox.write(SETTINGS, JSON.stringify(older, null, 2));
    await workbench.reopen();
    await (await workbench.notifications.waitFor('Let Claude search')).click('Show the change');
    await (await workbench.notifications.waitFor('with this change?')).click('Turn on');
    await workbench.notifications.waitFor('The guard is on');
    assert.deepEqual(JSON.parse(sandbox.read(SETTINGS)), { ...older, permissions });

    sandbox.write(SETTINGS, JSON.stringify(older, null, 2));
    await workbench.reopen();
    await hoverSays(/The guard is on\./);
    assert.doesNotMatch((await workbench.notifications.texts()).join(), /Let Claude search/);
  });

  it('turns off again, leaving no settings file behind', async () => {
    await workbench.runCommand('Context Guard: Turn the guard off');
    await workbench.quickPick.pick('This project');
    await (await workbench.notifications.waitFor('off with this change?')).click('Turn off');
    await workbench.notifications.waitFor('The guard is off');
    assert.equal(existsSync(join(sandbox.project, SETTINGS)), false);
    await workbench.notifications.dismissAll();
    await hoverSays(/The guard is off/);
  });
});
