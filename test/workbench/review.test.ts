import assert from 'node:assert/strict';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createSample } from '../../sample/session';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';

describe('the summary and its snapshots', () => {
  let sandbox, workbench, tree, editor;
  const dated = () =>
    readdirSync(join(sandbox.project, '.aura/snapshots')).filter((name) => name.startsWith('SNAPSHOT-'));

  before(async () => {
    sandbox = createSandbox();
    createSample(sandbox).playThrough('red');
    const settings = { 'editor.wordWrap': 'off', '[markdown]': { 'editor.wordWrap': 'off' } };
    workbench = await openWorkbench(sandbox, { settings, browser: { viewport: { width: 1800, height: 1200 } } });
    ({ tree, editor } = workbench);
    await workbench.status.waitFor('🔴');
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(() => workbench?.close());

  it('pins a dead end from an input box', async () => {
    await workbench.runCommand('Context Guard: Pin to summary');
    await workbench.quickPick.enter('Caching tariffs on the docks went stale.');
    await workbench.quickPick.pick('Dead end');
    await untilText(workbench.status.barText, 'Pinned');
  });

  it('opens the summary for review, where an item links to its place in the conversation', async () => {
    await (await workbench.status.openHover()).clickLink('Review summary');
    await untilText(editor.text, /Do not repeat[^]*Caching tariffs on the docks went stale/);
    // A click is lost when the editor redraws its hints at that moment.
    await until(async () => {
      await editor.followLink(/Never.change.the.amounts/, /,.line.\d+$/);
      return untilText(editor.activeTab, 'Conversation', 5000);
    }, 60_000);
    await untilText(editor.text, /▶ You.*\n\s+Fix the overcharge on bike rentals/);
    assert.deepEqual(await workbench.notifications.texts(), []);
    await workbench.runCommand('View: Close Editor');
  });

  it('adds a pin to the review that is open', async () => {
    await workbench.runCommand('Context Guard: Pin to summary');
    await workbench.quickPick.enter('Polling the docks drained their batteries.');
    await workbench.quickPick.pick('Dead end');
    await untilText(editor.text, /Do not repeat[^]*Polling the docks drained their batteries/);
  });

  it('compacts with the edited text, and keeps the edit in later summaries', async () => {
    await editor.append('  - Rounding to whole minutes lost revenue.\n');
    await workbench.page.locator('.codelens-decoration').getByText('Compact with this summary').click();
    // The text is copied first, and the message comes once the snapshot is saved.
    await workbench.notifications.waitFor('paste twice');
    await untilText(workbench.clipboard.read, /^\/compact [^]*Rounding to whole minutes lost revenue/);
    await workbench.runCommand('File: Save');
    await workbench.runCommand('View: Close All Editors');

    await workbench.runCommand('Context Guard: Start fresh from summary');
    await workbench.notifications.waitFor('The hand-off is copied');
    const handoff = await untilText(
      workbench.clipboard.read,
      /^Hand-off from an earlier session.*on the branch `main`/,
    );
    assert.match(handoff, /Rounding to whole minutes lost revenue[^]*Load these files first: .*`src\/rental/);
  });

  it('expands a snapshot into its sections, and opens a key file', async () => {
    await tree.open();
    await tree.expand('Current');
    await tree.expand('Key files');
    await tree.click('local-time.js');
    await untilText(editor.activeTab, 'local-time.js');
  });

  it('pins a decision from the selection', async () => {
    await editor.open(sandbox.write('notes.txt', 'Dock clocks are the source of truth.'));
    await editor.selectAll();
    await workbench.runCommand('Context Guard: Pin to summary');
    await until(async () =>
      (await workbench.page.locator('.quick-input-box input').inputValue()).startsWith('Dock clocks'),
    );
    await workbench.page.keyboard.press('Enter');
    await workbench.quickPick.pick('Decision');
    // The status bar may still say "Pinned" of the last one.
    const edits = join(sandbox.configDir, 'context-guard/edits');
    const stored = () => readdirSync(edits, { recursive: true }).filter((name) => name.endsWith('.json'));
    await until(() => stored().some((name) => sandbox.read(join(edits, name)).includes('Dock clocks')));
    await workbench.page.keyboard.press('ControlOrMeta+Shift+Alt+K');
    await workbench.notifications.waitFor('paste twice');
    assert.match(await workbench.clipboard.read(), /^\/compact [^]*Dock clocks are the source of truth[^]*Done/);
  });

  it('offers every action on a snapshot, and compares it with the current one', async () => {
    // A menu that is open while the tree is redrawn loses its row, so the last save must have arrived.
    await tree.row(/Current.*Compact session/).waitFor();
    await until(async () => (await tree.rows()).includes(`Today ${dated().length}`));
    const menu = await tree.rightClick(/\d\d:\d\d.*hand-off/);
    assert.deepEqual(menu.items, [
      ...['Open snapshot', 'Compare snapshot with current', 'Restore snapshot'],
      ...['Copy snapshot as /compact', 'Start fresh from snapshot', 'Delete snapshot'],
    ]);
    await menu.choose('Compare');
    await untilText(editor.activeTab, '↔ current.md');
    await workbench.runCommand('View: Close All Editors');
  });

  it("lists another tool's file by itself, and deletes only old snapshots", async () => {
    const old = sandbox.write(
      '.aura/snapshots/SNAPSHOT-20240115-143022.md',
      '# AuraKit Snapshot\n- Original Request: add a login page\n',
    );
    utimesSync(old, new Date(2024, 0, 15), new Date(2024, 0, 15));
    await tree.expand('January 15, 2024');
    await tree.row('add a login page').waitFor();
    const before = dated().length;

    await workbench.runCommand('Context Guard: Delete old snapshots');
    await workbench.quickPick.pick('Older than 30 days');
    await untilText(async () => String(await workbench.quickPick.items()), 'add a login page');
    await workbench.page.keyboard.press('Enter');
    // code-server is a remote machine, which has no trash.
    await (await workbench.notifications.dialog()).click('Delete');
    await until(() => !existsSync(old));
    assert.equal(dated().length, before - 1);
    await tree.row('add a login page').waitFor({ state: 'hidden' });
  });
});
