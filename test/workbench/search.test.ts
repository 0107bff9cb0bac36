import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

const PLAN = Array.from(
  { length: 12 },
  (_, at) => `${at + 1}. Move table t${at + 1}, with a backup of it taken first.`,
);
const MARKUP = 'Gadget $(alert) **bold** [link](command:x) \x1b[31mred DB_PASSWORD=hunter2hunter2';
const RULES = '\ufeff# Shop  \r\n';

describe('searching in the editor', () => {
  let product: Product, workbench: Workbench;
  const run = (title: string) => workbench.runCommand(`Context Guard: ${title}`);
  const widget = () => workbench.page.locator('.quick-input-widget:visible');
  const titled = (title: string | RegExp) => widget().locator('.quick-input-title', { hasText: title }).waitFor();
  const input = () => widget().locator('.quick-input-box input');
  const listed = (expected: string | RegExp) =>
    untilText(async () => (await workbench.quickPick.items()).join('\n'), expected);

  async function search(command: string, query: string, first: RegExp) {
    await run(command);
    await titled('Search');
    await input().pressSequentially(query);
    await listed(first);
  }
  async function press(action: string) {
    const row = widget().locator('.monaco-list-row').first();
    await row.hover();
    await row.getByRole('button', { name: action }).click();
  }
  async function keepIn(file: string) {
    await titled('Keep for project');
    await workbench.quickPick.pick(file);
    return workbench.notifications.waitFor(`Add this line to project/${file}?`);
  }

  before(async () => {
    product = installProduct();
    const cwd = product.project;
    product.write('CLAUDE.md', RULES);
    for (const rule of ['Never wake the walrus.', 'Never feed the penguins.']) {
      const sessionId = randomUUID();
      const log = transcript({ cwd, sessionId }).prompt(`Build the zoo map. ${rule}`).reply().title('Zoo map');
      await product.call(['snapshots', 'save', log.appendTo(product.transcriptPath(sessionId))]);
    }
    transcript({ cwd })
      .prompt('Build the invoice export.')
      .reply(`${'Some words beforehand.\n\n'.repeat(60)}Totals are rounded half to even, as the bank does it.`)
      .prompt('What is left?')
      .reply(`The migration plan:\n${PLAN.join('\n')}`)
      .prompt(MARKUP)
      .tool('Bash', { command: './bin/fx load --all', description: 'Seed the database' }, 'done')
      .bash('cat notes.txt', 'bank rounded')
      .reply()
      .compaction()
      .prompt('Go on.')
      .reply()
      .title('Invoice export')
      .appendTo(product.transcriptPath(SESSION_ID));
    workbench = await openWorkbench(product);
    await workbench.status.waitFor('🟢');
  });
  after(() => workbench?.close());

  it('lists what was said before a compaction, the best first, and opens it in its conversation', async () => {
    await search('Search this session', 'bank rounded', /^Totals are rounded half to even[^]*\nbank rounded/);
    await titled('Search the session “Invoice export”');
    await input().press('Enter');
    await untilText(workbench.editor.text, 'Totals are rounded half to even');
    assert.equal(await workbench.editor.activeTab(), 'Conversation.txt');
    await workbench.runCommand('View: Close All Editors');
  });

  it('shows markup as text, with no escape code or secret', async () => {
    await search('Search this session', 'gadget', /^Gadget/);
    const [row] = await workbench.quickPick.items();
    assert.ok(row.startsWith('Gadget $(alert) **bold** [link](command:x) red DB_PASSWORD=[REDACTED]'), row);
    await workbench.quickPick.cancel();
  });

  it('copies a list whole', async () => {
    await search('Search this session', 't12', /^Move table t12/);
    await press('Copy');
    await untilText(workbench.clipboard.read, PLAN.join('\n'));
  });

  it('pins a result', async () => {
    await search('Search this session', 'totals', /^Totals/);
    await press('Pin to summary');
    await titled('Pin to summary');
    await input().press('Enter');
    await workbench.quickPick.pick('Decision');
    await untilText(() => product.cli(['summary', SESSION_ID]).stdout, /\[pin\] Totals are rounded half to even/);
  });

  it('keeps a command for the project only after its diff, and only once', async () => {
    const keepCommand = async () => {
      await search('Search this session', 'seeding', /^\$ \.\/bin\/fx/);
      await press('Keep for this project');
      await titled('Keep for this project');
      await input().press('Enter');
    };
    await keepCommand();
    const question = await keepIn('CLAUDE.md');
    await untilText(workbench.editor.text, 'This command works');
    assert.equal(product.read('CLAUDE.md'), RULES);
    await question.click('Add the line');
    await workbench.notifications.waitFor('Added to project/CLAUDE.md');
    const kept = `${RULES}\r\n## Kept from earlier sessions\r\n\r\n- This command works: \`./bin/fx load --all\`\r\n`;
    assert.equal(product.read('CLAUDE.md'), kept);

    await keepCommand();
    await workbench.notifications.waitFor('has this line already');
    assert.equal(product.read('CLAUDE.md'), kept);
    await workbench.notifications.dismissAll();
  });

  it('goes on to the whole project when the session has nothing', async () => {
    await search('Search this session', 'walrus', /^Nothing matches/);
    await input().press('Enter');
    await titled(/Search the project project · back to 2026-01/);
    await listed(/^Never wake the walrus.\nYou · .* · Zoo map/m);
    await workbench.quickPick.cancel();
  });

  it('finds a line among the snapshots, and restores its snapshot', async () => {
    await search('Search snapshots', 'walrus', /^“Never wake the walrus.”\nYou · .* · SNAPSHOT-/m);
    assert.match(product.read('.aura/snapshots/current.md'), /penguins/);
    await press('Restore this snapshot');
    await untilText(() => product.read('.aura/snapshots/current.md'), 'walrus');
    await workbench.notifications.waitFor('Restored');
    await workbench.notifications.dismissAll();
  });

  it('keeps a rule from the tree by the button above the diff, and nothing if it is cancelled', async () => {
    await workbench.tree.open();
    await workbench.tree.expand('Current');
    await workbench.tree.expand('Decisions made');
    await workbench.tree.clickInline(/^“Never wake the walrus/, 'Keep for this project');
    await (await keepIn('CLAUDE.local.md')).click('Cancel');
    await until(async () => (await workbench.editor.tabs()).length === 0);
    assert.equal(existsSync(join(product.project, 'CLAUDE.local.md')), false);

    await workbench.tree.clickInline(/^“Never wake the walrus/, 'Keep for this project');
    await keepIn('CLAUDE.local.md');
    await workbench.page.locator('.editor-actions').getByRole('button', { name: 'Add the line' }).click();
    await untilText(() => product.read('CLAUDE.local.md'), '\n- Never wake the walrus.\n');
  });
});
