import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { startInteractive } from '../rig/claude-code';
import { startMockApi, type MockApi } from '../rig/mock-api';
import { notificationsOf } from '../rig/ui/notifications';
import { statusOf } from '../rig/ui/status';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';
import { addWorktree, commitAll } from '../support/repository';
import { numberedLines, transcript } from '../support/transcript';

describe('sessions in two folders and a worktree', () => {
  let api: MockApi, product: Product, workbench: Workbench, worktree: string, inProject, inShop, inWorktree;
  const rows = async () => (await workbench.tree.rows()).join('\n');

  async function say(claude, prompt: string) {
    claude.submit(prompt);
    const { text } = await api.waitFor('turn', prompt);
    await until(() => {
      const path = product.transcripts().find((one) => one.includes(claude.session().sessionId));
      return product.read(path).split(prompt).at(-1).includes('turn_duration');
    });
    return text;
  }

  async function clearAndSay(claude, prompt: string) {
    const { sessionId } = claude.session();
    claude.submit('/clear');
    await until(() => claude.session().sessionId !== sessionId && claude.session().status === 'idle');
    return say(claude, prompt);
  }

  before(async () => {
    api = await startMockApi();
    product = installProduct({ api });
    const shop = commitAll(dirname(product.write('../shop/index.ts', '')));
    worktree = addWorktree(commitAll(product.project), join(product.root, 'tax-fix'));
    const answers = join(product.configDir, '.claude.json');
    const folders = [product.project, shop, worktree];
    const projects = Object.fromEntries(folders.map((folder) => [folder, { hasTrustDialogAccepted: true }]));
    product.write(answers, JSON.stringify({ ...JSON.parse(product.read(answers)), projects }));
    product.guardOn('--scope', 'user');
    inProject = await startInteractive(product);
    await say(inProject, 'Invoice export: build it. Never touch the vendor folder.');
    inWorktree = await startInteractive({ ...product, project: worktree });
    await say(inWorktree, 'Tax rounding: fix it. Never round twice.');
    inShop = await startInteractive({ ...product, project: shop });
    await say(inShop, 'Order paging: add it. Never load all orders.');
    const browser = { viewport: { width: 1280, height: 1200 } };
    workbench = await openWorkbench(product, { folders: [product.project, shop], browser });
    await workbench.tree.open();
  });
  after(async () => {
    await Promise.all([inProject, inShop, inWorktree].map((claude) => claude?.close()));
    await workbench?.close();
    await api?.close();
  });

  it('lists each session under its folder', async () => {
    for (const row of [/^project\n🟢 Invoice.* live/m, /^shop\n🟢 Order.* live/m, /^tax-fix\n🟢 Tax.* live/m])
      await untilText(rows, row);
  });

  it("hands each folder's state to its own session, whichever the light follows", async () => {
    await workbench.status.waitFor('Order paging');
    for (const name of ['Invoice export', 'Tax rounding']) {
      await (await workbench.tree.rightClick(new RegExp(`${name}.*live`))).choose('Start fresh');
      await workbench.notifications.waitFor(`Run /clear in “${name}`);
      await untilText(rows, `Waiting for /clear ${name}`);
      await workbench.notifications.dismissAll();
    }
    assert.doesNotMatch(await clearAndSay(inShop, 'Hello, shop.'), /Hand-off/);
    const [ofWorktree, ofProject] = [
      await clearAndSay(inWorktree, 'Hello, tax.'),
      await clearAndSay(inProject, 'Hello.'),
    ];
    assert.match(ofWorktree, /on the branch `tax-fix`[^]*Never round twice/);
    assert.match(ofProject, /on the branch `main`[^]*vendor folder/);
    assert.doesNotMatch(ofWorktree, /vendor/);
    assert.doesNotMatch(ofProject, /round twice/);
  });

  it("gives a snapshot of an ended session to its project's running one, and never to another project's", async () => {
    await say(inShop, 'The shop has the light now.');
    await workbench.tree.clickInline(/\d\d:\d\d.*Invoice export/, 'Restore snapshot');
    await workbench.notifications.waitFor(/Restored.*Run \/clear in “Invoice export/);
    assert.doesNotMatch(await clearAndSay(inShop, 'Shop again.'), /Hand-off/);
    assert.match(await clearAndSay(inProject, 'Project again.'), /Hand-off[^]*vendor folder/);
    await workbench.notifications.dismissAll();
  });

  it("keeps a timeline's tip for that session's folder, also once the timeline is closed", async () => {
    const [cwd, sessionId] = [join(product.root, 'shop'), randomUUID()];
    const session = transcript({ cwd, sessionId }).prompt('Mend the parser').read('parser.ts', numberedLines(600));
    session.usage(29_050).reply().appendTo(product.transcriptPath(sessionId, cwd));
    await workbench.tree.row(/Mend the parser/).waitFor();
    await say(inProject, 'Checkout page: build it.');
    await untilText(workbench.status.accessibleLabel, /Invoice export|Checkout page|Project again/);
    await workbench.tree.click(/Mend the parser/);
    await workbench.editor.webview().getByText('Copy rule').click();
    const copied = await workbench.notifications.waitFor('The rule is copied');
    await workbench.runCommand('View: Close All Editors');
    await copied.click('Keep for this project');
    await untilText(() => workbench.page.locator('.quick-input-title').innerText(), 'Keep for shop');
    await workbench.page.keyboard.press('Escape');
  });

  it("leaves the light and the question of a worktree's session to the worktree's own window", async () => {
    // Otherwise Claude Code's own hook would give the notice.
    product.cli(['guard', 'off', '--all']);
    const address = new URL(workbench.page.url());
    address.searchParams.delete('workspace');
    address.searchParams.set('folder', worktree);
    const opened = workbench.page.waitForEvent('popup');
    await workbench.page.evaluate((url) => void window.open(url), address.href);
    const own = await opened;
    await statusOf(own).waitFor('🟢');

    api.queue('turn', { text: 'Done.', usage: { input_tokens: 300_000 } });
    await say(inWorktree, 'Read everything.');
    await notificationsOf(own).waitFor('🔴');
    await statusOf(own).waitFor('🔴');
    await untilText(rows, /🔴 Tax rounding/);
    assert.doesNotMatch(await workbench.status.text(), /🔴|Tax/);
    assert.deepEqual(await workbench.notifications.texts(), []);
  });
});
