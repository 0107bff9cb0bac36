import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';
import { numberedLines, transcript } from '../support/transcript';

const MARKUP = '<b>x</b> [a](command:workbench.action.quit) | $(bug) ![i](https://example.com/i.png)';
const HOUR = 60 * 60 * 1000;

describe('choosing a session', () => {
  let sandbox, workbench, tree;

  function write(title, { hoursAgo = 0, calls = 1, cwd = sandbox.project, fields = {} } = {}) {
    const sessionId = randomUUID();
    const session = transcript({ cwd, sessionId })
      .at(Date.now() - hoursAgo * HOUR - 200_000)
      .prompt(`Work on ${title}`, fields)
      .title(title)
      .calls(calls)
      .reply();
    const file = session.appendTo(sandbox.transcriptPath(sessionId, cwd));
    const then = new Date(Date.now() - hoursAgo * HOUR);
    if (hoursAgo) utimesSync(file, then, then);
    return { session, file };
  }
  const sessionRows = async () => (await tree.rows()).filter((row) => row.includes('tokens'));

  let latest, old;
  before(async () => {
    sandbox = createSandbox();
    for (let day = 2; day < 25; day++) write(`Chore ${day}`, { hoursAgo: 24 * day });
    old = write('Old parser work', { hoursAgo: 5, calls: 40 });
    latest = write('Search index', { hoursAgo: 0.2, calls: 20, cwd: join(sandbox.project, 'packages/search') });
    write('Nightly script', { hoursAgo: 0.1, fields: { entrypoint: 'sdk-cli' } });
    write('Another project', { cwd: `${sandbox.project}-two` });
    workbench = await openWorkbench(sandbox, { browser: { viewport: { width: 1100, height: 1800 } } });
    tree = workbench.tree;
  });
  after(() => workbench?.close());

  it("begins with a person's latest session, also from a subfolder, and gives no notice of old turns", async () => {
    await workbench.status.waitFor('🟡 Heavy · 20 tool calls');
    // A notice would come a moment after the light, and before a view has opened.
    await tree.open();
    await tree.row('Show more').waitFor();
    assert.doesNotMatch(await workbench.status.barText(), /getting heavy/);
  });

  it("lists the workspace's sessions a page at a time", async () => {
    await tree.open();
    await untilText(tree.text, 'No snapshots yet');
    await tree.row('Show more').waitFor();
    await tree.row(/Search index.*followed/).waitFor();
    const rows = await sessionRows();
    assert.equal(rows.length, 20);
    const shown = (await tree.rows()).join('\n');
    assert.match(
      shown,
      /^project\n🟢 Nightly script \d+m · 20k tokens · claude -p\n🔴 Old parser work 5h · 20k tokens$/m,
    );
    assert.match(shown, /^project\/packages\/search\n🟡 Search index \d+m · followed · 20k tokens$/m);
    await tree.click('Show more');
    await tree.row('Chore 24').waitFor();
    assert.equal((await sessionRows()).length, 26);
  });

  it('pins a session from the view, and stays on it while another is prompted', async () => {
    await tree.clickInline('Old parser work', 'Follow this session');
    await workbench.status.waitFor('🔴 Saturated · 40 tool calls · 5% · 5 hours ago');
    assert.match(await workbench.status.accessibleLabel(), /pinned/);
    latest.session.prompt('Go on').usage(40_000).reply().appendTo(latest.file);
    await tree.row(/Search index.*40k tokens/).waitFor();
    assert.match(await workbench.status.text(), /40 tool calls/);
  });

  it('follows the active session again from the picker', async () => {
    await workbench.status.click();
    await workbench.quickPick.pick('Choose session');
    await workbench.quickPick.pick('Follow the active session');
    await workbench.status.waitFor('20 tool calls · 10%');
  });

  it('follows a transcript that is opened, and summarises any row', async () => {
    await workbench.editor.open(old.file);
    await workbench.status.waitFor('40 tool calls');
    await workbench.page.locator('.editor-actions').getByRole('button', { name: 'Open timeline' }).waitFor();
    await (await tree.rightClick('Chore 3')).choose('Review summary');
    await untilText(workbench.editor.text, 'Goal:** Work on Chore 3');
    await workbench.runCommand('View: Close All Editors');
  });

  it('shows markup in a title, a prompt and a file name as plain text everywhere', async () => {
    const { page } = workbench;
    const isPlain = async (element, expected = '<b>x</b> [a](command:workbench.action.quit) | $(bug)') => {
      const text = (await element.innerText()).replaceAll('\u200b', '').replaceAll('\u00a0', ' ');
      assert.ok(text.includes(expected), text);
      assert.equal(
        await element
          .locator('b, img, .codicon-bug, a[href*="quit"], a[data-href*="quit"], a[data-href*="example"]')
          .count(),
        0,
      );
    };
    const { session, file } = write(MARKUP);
    session
      .read('[f](command:workbench.action.quit)$(bug).ts', numberedLines(600))
      .usage(76_000)
      .calls(31)
      .reply()
      .appendTo(file);

    await workbench.notifications.waitFor('saturated');
    await isPlain(page.locator('.notifications-toasts'), '<b>x</b> [a](command:workbench.action.quit)');
    await workbench.notifications.dismissAll();
    const hover = await workbench.status.openHover();
    await isPlain(hover.element);
    await isPlain(hover.element, '[f](command:workbench.action.quit)$(bug).ts');
    assert.equal(hover.rows.length, 7);
    await workbench.status.closeHover();
    await isPlain(tree.row('[a](command'), '[a](command');

    await workbench.runCommand('Context Guard: Choose session');
    await until(async () => (await workbench.quickPick.items()).some((item) => item.includes('<b>x</b>')));
    await isPlain(page.locator('.quick-input-list'));
    await workbench.quickPick.cancel();

    await workbench.runCommand('Context Guard: Save snapshot');
    await tree.row('Current').waitFor();
    await isPlain(tree.row('Current'), '<b>x</b>');
  });
});
