import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startMockApi, type MockApi } from '../rig/mock-api';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';

const CURRENT = '.aura/snapshots/current.md';

describe('two running sessions in one project', () => {
  let api: MockApi, product: Product, workbench: Workbench, a, b;
  const run = (title: string) => workbench.runCommand(`Context Guard: ${title}`);
  const rows = async () => (await workbench.tree.rows()).join('\n');
  const message = (expected: RegExp) => workbench.notifications.waitFor(expected);

  async function turnTo(terminal: number) {
    // The row's middle may hold the button that splits the terminal.
    await workbench.page
      .locator('.tabs-list .monaco-list-row')
      .nth(terminal)
      .click({ position: { x: 12, y: 10 } });
    await workbench.runCommand('Terminal: Focus Terminal');
  }

  async function clear(claude) {
    const { sessionId } = claude.session();
    await workbench.terminal.submit('/clear');
    await until(() => claude.session().sessionId !== sessionId && claude.session().status === 'idle');
  }

  before(async () => {
    api = await startMockApi();
    product = installProduct({ api });
    product.guardOn();
    workbench = await openWorkbench(product, { browser: { viewport: { width: 1400, height: 1200 } } });
    a = await workbench.terminal.startClaude();
    await a.takeTurn(api, 'Invoice export: build it. Never touch the vendor folder.');
    await a.takeTurn(api, 'The totals row is missing. We will fix that tomorrow.');
    b = await workbench.terminal.startClaude();
    await b.takeTurn(api, 'Login check: fix it. Never log a password.');
    await workbench.tree.open();
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(async () => {
    await workbench?.close();
    await api?.close();
  });

  it("acts on the session whose review or timeline is in front, and not on the active terminal's", async () => {
    for (const [open, tab] of [
      ['Review summary', /Invoice export.*summary/],
      ['Open timeline', /Timeline: Invoice export/],
    ] as const) {
      await (await workbench.tree.rightClick(/Invoice export.*live/)).choose(open);
      await untilText(workbench.editor.activeTab, tab);
      // The page takes the keyboard once it has loaded, which would close the palette.
      if (open === 'Open timeline') await workbench.editor.webview().getByText('Invoice export').first().waitFor();
      await run('Save snapshot');
      await message(/“Invoice export.*Saved/);
      await workbench.notifications.dismissAll();
    }
    assert.match(product.read(CURRENT), /vendor folder/);
    await workbench.runCommand('View: Close All Editors');
  });

  it("compacts the focused terminal's session with the shortcut, past a pin", async () => {
    await workbench.tree.clickInline(/Invoice export.*live/, 'Follow this session');
    await workbench.status.waitFor('Invoice export');
    await turnTo(1);
    await workbench.terminal.press('Control+Shift+Alt+K');
    await message(/“Login check.*Press Enter/);
    await workbench.terminal.waitFor('/compact');
    await workbench.terminal.press('Enter');
    assert.doesNotMatch((await api.waitFor('compaction', '## Session state')).text, /vendor/);
    await message(/Compacted|compaction/i);
    await workbench.tree.clickInline(/Invoice export.*live/, 'Follow the active session');
  });

  it("gives A's restored and corrected snapshot to A, while B's terminal is active", async () => {
    await turnTo(1);
    await workbench.tree.clickInline(/\d\d:\d\d.*Invoice export/, 'Restore snapshot');
    // Without a button, the editor would cut so long a message to one line.
    assert.deepEqual((await message(/Restored.*Run \/clear in “Invoice export/)).buttons, ['OK']);
    product.write(CURRENT, product.read(CURRENT).replaceAll('vendor', 'legacy'));
    await workbench.notifications.dismissAll();

    await turnTo(1);
    await run('Start fresh from summary');
    await message(/Run \/clear in “Login check/);
    await untilText(rows, /Waiting for \/clear Login check.*\nWaiting for \/clear Invoice export/);
    await workbench.notifications.dismissAll();

    await turnTo(1);
    await clear(b);
    assert.equal(await workbench.status.waitFor('New session'), '🟢 New session');
    const ofB = await b.takeTurn(api, 'Go on with the second one.');
    assert.match(ofB, /Hand-off from[^]*Never log a password/);
    assert.doesNotMatch(ofB, /Invoice|legacy/);

    await turnTo(0);
    await clear(a);
    await workbench.terminal.waitFor('delivered the hand-off from “Invoice export');
    const ofA = await a.takeTurn(api, 'Go on with the first one.');
    assert.match(ofA, /Never touch the legacy folder[^]*The totals row is missing/);
    assert.doesNotMatch(ofA, /Login|Never touch the vendor/);
    await until(async () => !(await rows()).includes('Waiting'));
  });

  it('asks which of the two gets the snapshot of a session that has ended, and lets go if it is deleted', async () => {
    await workbench.tree.clickInline(/\d\d:\d\d.*Invoice export/, 'Restore snapshot');
    const offered = await until(async () => (await workbench.quickPick.items()).join('\n'));
    assert.match(offered, /Invoice export.*\s*active terminal/);
    await workbench.quickPick.pick('Login check');
    await message(/Run \/clear in “Login check.*from “Invoice export/);
    await untilText(rows, 'Waiting for /clear Login check');
    for (const name of product.snapshots()) rmSync(join(product.snapshotsFolder, name));
    await until(async () => !(await rows()).includes('Waiting'));
  });

  it("shows a running session's terminal when it is resumed, and starts no second one", async () => {
    await turnTo(1);
    await (await workbench.tree.rightClick(/Invoice export.*live/)).choose('Resume session');
    await workbench.terminal.waitFor('Go on with the first one.');
    assert.equal(await workbench.page.locator('.tabs-list .monaco-list-row').count(), 2);
  });

  it('shows a session in both terminals once it is resumed in a second one', async () => {
    const again = await workbench.terminal.startClaude(['--resume', b.session().sessionId]);
    await again.takeTurn(api, 'Go on here.');
    for (const [terminal, name] of [
      [0, 'Invoice export'],
      [1, 'Login check'],
      [0, 'Invoice export'],
      [2, 'Login check'],
    ] as const) {
      await turnTo(terminal);
      await workbench.status.waitFor(name);
    }
  });

  it('puts /compact into the one of those terminals that has the keyboard', async () => {
    await turnTo(1);
    await workbench.terminal.press('Control+Shift+Alt+K');
    await message(/Press Enter/);
    await workbench.terminal.waitFor(/❯\s\/compact/);
  });
});
