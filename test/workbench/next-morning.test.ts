import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, linkSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { startChat } from '../rig/claude-code';
import { userDataOf } from '../rig/editor-profile';
import { startMockApi, type MockApi } from '../rig/mock-api';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';
import { commitAll, git } from '../support/repository';
import { transcript } from '../support/transcript';

const HOUR = 60 * 60 * 1000;
const YESTERDAY = /Invoice export.*15h/;
/** In a browser the editor stores its tabs every few seconds, and a reload does not wait for that. */
const STORED_TABS = `(async () => {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const names = (await indexedDB.databases()).map(({ name }) => name).filter((name) => name.includes('web-state-db'));
  const stored = names.map(async (name) => {
    const table = (await resultOf(indexedDB.open(name))).transaction('ItemTable').objectStore('ItemTable');
    return resultOf(table.get('memento/workbench.parts.editor'));
  });
  return (await Promise.all(stored)).join();
})()`;

describe('the next morning, with 2,000 sessions on disk', () => {
  let api: MockApi, product: Product, workbench: Workbench, id: string, chores: string[];
  const rows = async () => (await workbench.tree.rows()).join('\n');

  /** The file system then notes the next read of each. */
  const markUnread = (files: string[]) => files.forEach((file) => utimesSync(file, 0, statSync(file).mtimeMs / 1000));
  const readOf = (files: string[]) => files.filter((file) => statSync(file).atimeMs > 0);

  function chore(number: number) {
    const [sessionId, time] = [randomUUID(), Date.now() - (48 + number) * HOUR];
    const log = transcript({ cwd: product.project, sessionId }).at(time).prompt(`Tidy module ${number}.`);
    const file = log.reply().appendTo(product.transcriptPath(sessionId));
    utimesSync(file, 0, Math.floor(time / 1000));
    return file;
  }

  before(async () => {
    api = await startMockApi();
    product = installProduct({ api });
    commitAll(product.project);
    product.guardOn();
    const chat = startChat({ ...product, env: { ...product.env, CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' } });
    id = (await chat.send('Invoice export: build it. Never touch the vendor folder.')).session_id;
    await until(() => product.cli(['snapshots', 'save', id]).code === 0);
    const cache_creation = { ephemeral_1h_input_tokens: 150_000, ephemeral_5m_input_tokens: 0 };
    api.queue('turn', { text: 'Good night.', usage: { cache_creation_input_tokens: 150_000, cache_creation } });
    await chat.send('The totals row is missing. We will fix that tomorrow.');
    await chat.close();

    // It becomes a terminal's session of last evening, in a file that was touched today.
    const earlier = (_, time: string) => `"timestamp":"${new Date(Date.parse(time) - 15.2 * HOUR).toISOString()}"`;
    const file = product.transcriptPath(id);
    const text = product.read(file).replaceAll('"claude-vscode"', '"cli"'.padEnd('"claude-vscode"'.length));
    product.write(file, text.replace(/"timestamp":"([^"]+)"/g, earlier));
    utimesSync(file, 0, Math.floor(Date.now() / 1000));
    git(product.project, 'commit', '-q', '--allow-empty', '-m', 'Rename the tax column');
    chores = Array.from({ length: 1999 }, (_, number) => chore(number));
    workbench = await openWorkbench(product, { browser: { viewport: { width: 1280, height: 1500 } } });
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(async () => {
    await workbench?.close();
    await api?.close();
  });

  it('opens only the transcripts of the first 20 rows, and the one that tells of more', async () => {
    await workbench.status.waitFor('15 hours ago');
    await workbench.tree.open();
    await workbench.tree.row('Show more').waitFor();
    assert.deepEqual(readOf(chores), chores.slice(0, 20));
  });

  it('reads no transcript while it looks for news and finds none', async () => {
    // Through a link in another folder, since a change to a watched file is itself news.
    const followed = join(product.root, 'followed');
    linkSync(product.transcriptPath(id), followed);
    // Every look for news reads Claude Code's register of processes.
    const entry = join(product.root, 'entry');
    linkSync(product.write(join(product.configDir, 'sessions', '1.json'), '{}'), entry);
    const looked = async () => {
      markUnread([entry]);
      await until(() => readOf([entry]).length > 0);
    };
    markUnread(chores);
    await looked();
    markUnread([followed]);
    for (let round = 0; round < 3; round++) await looked();
    assert.deepEqual(readOf([followed, ...chores]), []);
  });

  it('names the session by its last message, and tells its goal when the row is opened', async () => {
    await workbench.tree.expand(YESTERDAY);
    await untilText(rows, /^Goal: Invoice export[^]*^main · project$/m);
  });

  it('advises starting fresh, in the hover and at Compact session, which also offers to resume', async () => {
    assert.match((await workbench.status.openHover()).text, /prompt cache has expired.*150k.*Start fresh/);
    await workbench.status.closeHover();
    await workbench.runCommand('Context Guard: Compact session');
    const message = await workbench.notifications.waitFor(/“Invoice export.*not seem to be running.*cache has expired/);
    assert.deepEqual(message.buttons, ['Start fresh', 'Resume', 'Copy short form']);
  });

  it('keeps a pin and an open timeline over a reload', async () => {
    await workbench.tree.clickInline('module 3', 'Follow this session');
    await workbench.status.waitFor('2 days ago');
    await workbench.tree.row(/module 3.*pinned/).waitFor();
    await workbench.tree.click(YESTERDAY);
    await untilText(workbench.editor.activeTab, 'Invoice export');
    await workbench.editor.webview().getByText('Invoice export').first().waitFor();
    await until(async () => (await workbench.page.evaluate<string>(STORED_TABS)).includes(id), 60_000);
    const loaded = workbench.page.waitForEvent('load');
    await workbench.runCommand('Developer: Reload Window');
    await loaded;
    await workbench.status.waitFor('2 days ago');
    assert.match(await workbench.status.accessibleLabel(), /pinned/);
    await workbench.editor.webview().getByText('Invoice export').first().waitFor({ timeout: 60_000 });
    await workbench.runCommand('View: Close All Editors');
    await workbench.tree.clickInline('module 3', 'Follow the active session');
  });

  it('offers the latest state in place of a snapshot from the middle of the session', async () => {
    await workbench.tree.clickInline(/\d\d:\d\d.*Invoice export.*saved/, 'Restore snapshot');
    const message = await workbench.notifications.waitFor(/Start Claude Code in project on the branch main.*went on/);
    assert.match(await workbench.clipboard.read(), /It went on afterwards/);
    await message.click('Use the latest state');
    await untilText(workbench.clipboard.read, 'The totals row is missing');
    await workbench.notifications.waitFor(/^Start Claude Code in project/);
    await workbench.tree.clickInline('Waiting for a session', 'Cancel');
    await workbench.notifications.waitFor('Cancelled the hand-off');
  });

  it('offers the earlier sessions to a new one, which then gets the last exchange and what changed', async () => {
    const claude = await workbench.terminal.startClaude();
    await workbench.status.waitFor('New session');
    await workbench.runCommand('Context Guard: Start fresh from summary');
    await workbench.quickPick.pick(/Invoice export.*15 hours ago/);
    await workbench.notifications.waitFor(/Run \/clear in .* from “Invoice export/);
    await workbench.notifications.dismissAll();
    await workbench.terminal.submit('/clear');
    await workbench.terminal.waitFor('delivered the hand-off');
    const request = await claude.takeTurn(api, 'Good morning.');
    assert.match(
      request,
      /vendor folder[^]*The totals row is missing[^]*Good night[^]*The newest: “\w+ Rename the tax/,
    );
    await claude.exit();
  });

  it('resumes a session from its row, and copies its id', async () => {
    await (await workbench.tree.rightClick(YESTERDAY)).choose('Copy session id');
    await untilText(workbench.clipboard.read, id);
    await workbench.tree.clickInline(YESTERDAY, 'Resume session');
    await until(() => product.liveSessions().find(({ sessionId }) => sessionId === id)?.status === 'idle', 60_000);
    await workbench.terminal.waitFor('Good night.');
    await workbench.terminal.submit('Now the totals.');
    assert.match((await api.waitFor('turn', 'Now the totals.')).text, /Invoice export: build it[^]*Good night/);
  });

  it('resumes with the program that a setting names by a path from the home folder', async () => {
    const program = product.write(join(product.home, 'my tools/claude'), '#!/bin/sh\necho "$@" > "$HOME/called"\ncat');
    chmodSync(program, 0o755);
    // A remote window takes this setting only from the machine's own file.
    const settings = join(userDataOf(product), 'Machine/settings.json');
    product.write(settings, JSON.stringify({ 'contextGuard.claudePath': '~/my tools/claude' }));
    await until(() => product.read(join(product.stateFolder, 'preferences.json')).includes('my tools'));
    await workbench.tree.clickInline('module 0', 'Resume session');
    const called = join(product.home, 'called');
    await untilText(
      async () => (existsSync(called) ? product.read(called) : ''),
      `--resume ${basename(chores[0], '.jsonl')}`,
    );
  });
});
