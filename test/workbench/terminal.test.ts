import assert from 'node:assert/strict';
import { startMockApi } from '../rig/mock-api';
import { createSandbox } from '../rig/sandbox';
import { until } from '../rig/until';
import { openWorkbench } from '../rig/workbench';

const TABLES = ['invoices', 'refunds', 'customers', 'shipments', 'coupons', 'warehouses'];
const RULES = TABLES.map((table) => `Never rename the ${table} table.`);

describe('Compact session with Claude Code in the terminal', () => {
  let api, sandbox, workbench, terminal, claude;
  const compact = () => workbench.runCommand('Context Guard: Compact session');
  const takeTurn = (prompt) => claude.takeTurn(api, prompt);

  /** Presses Enter, and checks that the summariser got the copied text whole, and once. */
  async function sendPlacedCommand() {
    const argument = (await workbench.clipboard.read()).replace(/^\/compact /, '');
    assert.ok(argument.split('\n').length > 3, 'a paste of this length is folded');
    await terminal.waitFor(/\/compact \[Pasted text/);
    await workbench.page.keyboard.press('Enter');
    const request = await api.waitFor('compaction');
    const instructions = request.text.slice(request.text.lastIndexOf('Additional Instructions'));
    assert.equal(instructions.split(argument).length, 2);
    await workbench.notifications.waitFor('Compacted, and your notes were put back.');
    assert.doesNotMatch((await workbench.notifications.texts()).join(), /Press Enter/);
    await claude.waitForStatus('idle');
    return argument;
  }

  before(async () => {
    api = await startMockApi();
    sandbox = createSandbox({ api });
    workbench = await openWorkbench(sandbox, { browser: { viewport: { width: 1600, height: 1500 } } });
    terminal = workbench.terminal;
    claude = await terminal.startClaude(['--permission-mode', 'default']);
  });
  afterEach(async () => {
    api.reset();
    await workbench.notifications.dismissAll();
  });
  after(async () => {
    await workbench?.close();
    await api.close();
  });

  it('shows a live session with no transcript as new', async () => {
    await workbench.status.waitFor('🟢 New session');
  });

  it("shows that session's terminal when it is resumed", async () => {
    await workbench.runCommand('View: Toggle Panel Visibility');
    await workbench.page.locator('.terminal.xterm').waitFor({ state: 'hidden' });
    await workbench.runCommand('Context Guard: Resume session');
    await workbench.page.locator('.terminal.xterm').waitFor();
    assert.deepEqual(await workbench.notifications.texts(), []);
  });

  it('places the command and focuses it, so that Enter compacts with the whole summary', async () => {
    await takeTurn(`Migrate the billing schema. ${RULES.join(' ')} 한국어도 그대로.`);
    await workbench.status.waitFor('🟢 Healthy');
    await compact();
    await workbench.notifications.waitFor(/Press Enter in Claude Code.*must begin with \/compact/);
    await until(terminal.hasFocus);
    assert.deepEqual(api.requests('compaction'), []);
    const argument = await sendPlacedCommand();
    for (const rule of RULES) assert.ok(argument.includes(rule), rule);
  });

  it('keeps a draft, and places the command once when it is run twice', async () => {
    await takeTurn('Now add the indexes');
    await terminal.type('half a thought about rollbacks');
    await compact();
    await workbench.notifications.waitFor('Press Enter in Claude Code');
    await compact();
    await workbench.notifications.waitFor('already');
    await sendPlacedCommand();
    assert.doesNotMatch(api.requests('compaction')[0].text, /half a thought/);

    await terminal.waitFor(/❯ half a thought about rollbacks/);
    await terminal.press('Enter');
    await api.waitFor('turn', 'half a thought about rollbacks');
    await claude.waitForStatus('idle');
  });

  it('types nothing while a turn runs', async () => {
    const release = api.hold('turn');
    await terminal.submit('Now write the rollback');
    await claude.waitForStatus('busy');
    await compact();
    await workbench.notifications.waitFor('Claude Code is busy');
    release();
    await claude.waitForStatus('idle');
    await takeTurn('Thanks for that');
    assert.deepEqual(api.requests('compaction'), []);
    assert.doesNotMatch(await terminal.text(), /Pasted text/);
  });

  it('types nothing into a permission dialog', async () => {
    api.queue('turn', { tools: [{ name: 'Bash', input: { command: 'touch made-by-claude.txt' } }] });
    await terminal.submit('Make the marker file');
    await claude.waitForStatus('waiting');
    await compact();
    await workbench.notifications.waitFor('Claude Code is busy');
    assert.equal(claude.session().status, 'waiting');
    // While a message shows, Escape would only close that.
    await workbench.notifications.dismissAll();
    await terminal.press('Escape');
    await claude.waitForStatus('idle');
    assert.throws(() => sandbox.read('made-by-claude.txt'), /ENOENT/);
  });

  it('follows /clear', async () => {
    await terminal.submit('/clear');
    await workbench.status.waitFor(/New session/);
    await takeTurn('Document the billing schema');
    await workbench.status.waitFor(/Healthy · \d/);
  });

  it('follows the focused one of two terminals, and names it', async () => {
    const first = claude;
    claude = await terminal.startClaude();
    await takeTurn('Tune the image cache');
    await workbench.status.waitFor('% · Tune the image');
    await workbench.runCommand('Terminal: Focus Previous Terminal Group');
    await workbench.status.waitFor('% · Document the');
    await workbench.runCommand('Terminal: Focus Next Terminal Group');
    await workbench.status.waitFor('% · Tune the image');
    await claude.exit();
    await workbench.runCommand('Terminal: Focus Previous Terminal Group');
    await terminal.waitFor('Document the billing schema');
    claude = first;
  });

  it('types nothing into the shell after Claude Code has exited', async () => {
    await claude.exit();
    await workbench.clipboard.write('');
    await compact();
    await workbench.notifications.waitFor('paste twice');
    assert.match(await workbench.clipboard.read(), /^\/compact ## Session state/);
    await terminal.submit('echo untouched$((40 + 2))');
    assert.match(await terminal.waitFor('untouched42'), /\$ echo untouched\$\(\(40 \+ 2\)\)\nuntouched42/);
  });
});
