import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installPanelStandIn } from '../rig/chat-panel';
import { startMockApi, type MockApi } from '../rig/mock-api';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';
import { commitAll, git } from '../support/repository';

const RULE = 'Never touch the vendor folder';

describe('a session in the chat panel', () => {
  let api: MockApi, product: Product, workbench: Workbench, panel, chat, id: string;
  const run = (title: string) => workbench.runCommand(`Context Guard: ${title}`);
  const message = (expected: RegExp) => workbench.notifications.waitFor(expected);

  before(async () => {
    api = await startMockApi();
    product = installProduct({ api });
    commitAll(product.project);
    panel = installPanelStandIn(product);
    // The editor's own environment has no `claude`, and names another config folder.
    const tools = join(product.root, 'tools');
    mkdirSync(tools);
    for (const name of ['git', 'sh', 'bash', 'ps']) symlinkSync(join('/usr/bin', name), join(tools, name));
    const variables = { CLAUDE_CONFIG_DIR: product.configDir, CLAUDE_CODE_AUTO_COMPACT_WINDOW: '200000' };
    workbench = await openWorkbench(product, {
      env: { PATH: tools, CLAUDE_CONFIG_DIR: join(product.root, 'unused') },
      settings: {
        'claudeCode.environmentVariables': Object.entries(variables).map(([name, value]) => ({ name, value })),
      },
    });
    chat = panel.startChat();
    api.queue('turn', { text: 'Done.', usage: { input_tokens: 40_000 } });
    id = (await chat.send(`Invoice export: build it. ${RULE}.`)).session_id;
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(async () => {
    await chat?.close();
    await workbench?.close();
    await api?.close();
  });

  it("is found in the panel's config folder, and judged by the panel's window", async () => {
    assert.equal(await workbench.status.waitFor('%'), '🟢 Healthy · 20%');
  });

  it("is refined by the panel's own copy of Claude Code", async () => {
    api.queue('side', { text: '## Session notes\n- **Goal:** Invoice export, as CSV\n- **Pending:** Test it' });
    await run('Refine summary with Claude');
    await untilText(workbench.editor.text, '[Claude] Invoice export, as CSV', 60_000);
    await workbench.runCommand('View: Close All Editors');
  });

  it('gets the focus from Compact session, and compacts on one paste', async () => {
    await run('Compact session');
    const { text, buttons } = await message(/“Invoice export.*Paste it once/);
    assert.doesNotMatch(`${text} ${buttons}`, /twice|short form/);
    assert.deepEqual(panel.calls(), [['claude-vscode.focus']]);
    await chat.send(await workbench.clipboard.read());
    assert.ok((await api.waitFor('compaction', '## Session state')).text.includes(RULE));
    await message(/Compacted|compaction/i);
  });

  it('starts fresh in a new chat with the hand-off filled in, which the guard does not deliver again', async () => {
    product.guardOn('--percent', 'off');
    await run('Start fresh from summary');
    await message(/“Invoice export.*filled into a new chat/);
    const [command, session, prompt] = panel.calls().at(-1);
    assert.deepEqual([command, session], ['claude-vscode.primaryEditor.open', null]);
    await chat.close();
    chat = panel.startChat();
    await chat.send(prompt);
    const { text } = api.requests('turn').at(-1);
    assert.ok(text.includes(RULE));
    assert.equal(text.split('Hand-off from an earlier session').length, 2);
  });

  it('is resumed in the panel', async () => {
    await workbench.tree.open();
    await workbench.tree.clickInline(/Invoice export.*\dm/, 'Resume session');
    await until(() => panel.calls().at(-1)[1] === id);
  });

  it("has the editor show the SessionStart hook's message", async () => {
    await chat.close();
    assert.match(product.cli(['handoff', id]).stderr, /on the branch main/);
    git(product.project, 'switch', '-qc', 'tax');
    chat = panel.startChat();
    await chat.send('Login check: fix it.');
    assert.ok(!api.requests('turn').at(-1).text.includes(RULE));
    await message(/waits for a session on the branch main/);
  });

  it("is served by the clipboard when the panel's commands are missing", async () => {
    product.cli(['guard', 'off']);
    await workbench.runCommand(panel.forgetCommands);
    await message(/commands are gone/);
    await run('Compact session');
    await message(/“Login check.*Paste it once/);
    assert.match(await workbench.clipboard.read(), /^\/compact [^]*Login check/);
    await run('Start fresh from summary');
    await message(/“Login check.*The hand-off is copied/);
    assert.match(await workbench.clipboard.read(), /^Hand-off[^]*Login check/);
  });
});
