import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import type { Workbench } from '../rig/workbench';
import { SESSION_ID, transcript } from '../support/transcript';

const RULE = 'Never add a dependency without asking me.';
const BY_HAND = '# My own notes\n\nWritten by hand.\n';

/** The main job, from a transcript alone: no terminal, no entry in `sessions/` and no `turn_duration`. */
export function itDoesTheMainJob(opened: () => { sandbox: Sandbox; workbench: Workbench }) {
  let sandbox: Sandbox, workbench: Workbench, session, file: string;
  const snapshots = () =>
    readdirSync(join(sandbox.project, '.aura/snapshots')).filter((name) => name.startsWith('SNAPSHOT-'));

  before(() => {
    ({ sandbox, workbench } = opened());
    session = transcript({ cwd: sandbox.project });
    file = sandbox.transcriptPath(SESSION_ID);
  });

  it('shows nothing without a session, and a command says what to do', async () => {
    await workbench.runCommand('Context Guard: Compact session');
    const { buttons } = await workbench.notifications.waitFor(/No Claude Code session.*Start Claude Code in this/);
    assert.deepEqual(buttons, ['Open a terminal']);
    assert.equal(await workbench.page.locator('.notifications-toasts .codicon-error').count(), 0);
    assert.equal(await workbench.status.text(), '');
    await workbench.notifications.dismissAll();
  });

  it('turns green when the first transcript appears', async () => {
    session.prompt(`Fix the date parser in src/parse.ts. ${RULE}`).title('Date parser');
    session.calls(1).usage(76_000).calls(2).reply().appendTo(file);
    assert.equal(await workbench.status.waitFor('🟢'), '🟢 Healthy · 19%');
    assert.match(await workbench.status.accessibleLabel(), /Claude Code session: Healthy, 19%/);
  });

  it('turns yellow, and says so in passing when the turn ends', async () => {
    session.prompt('Go on').calls(15).appendTo(file);
    assert.equal(await workbench.status.waitFor('🟡'), '🟡 Heavy · 18 tool calls · 19%');
    assert.doesNotMatch(await workbench.status.barText(), /getting heavy/);
    session.reply().appendTo(file);
    await untilText(workbench.status.barText, 'The session is getting heavy (18 tool calls).');
  });

  it('turns red, and asks only when the turn ends', async () => {
    session.prompt('Go on').calls(24).appendTo(file);
    assert.equal(await workbench.status.waitFor('🔴'), '🔴 Saturated · 42 tool calls · 19%');
    assert.deepEqual(await workbench.notifications.texts(), []);
    session.reply().appendTo(file);
    const notice = await workbench.notifications.waitFor('saturated');
    assert.equal(
      notice.text,
      '🔴 The session is saturated (42 tool calls). Compact with a summary before continuing? That would free about 46k tokens.',
    );
    assert.deepEqual(notice.buttons, ['Compact', 'Relax limits', 'Stop asking', 'Turn on guard']);
    assert.doesNotMatch(await workbench.status.barText(), /getting heavy/);
    await workbench.notifications.dismissAll();
  });

  it('shows every metric in the hover', async () => {
    const hover = await workbench.status.openHover();
    assert.deepEqual(hover.rows.slice(1), [
      ['🔴', 'Tool calls', '42', '16', '31'],
      ['🟢', 'Exchanges', '3', '11', '16'],
      ['🟢', 'Re-read files', '0', '1', '2'],
      ['🟢', 'Topics', '1', '2', '3'],
      ['🟢', 'Long outputs', '0', '1', '3'],
      ['🟢', 'Context', '19% (76k of 400k)', '50%', '65%'],
    ]);
    assert.match(hover.text, /^Date parser\n[^]*The 400k window is this model's default[^]*The guard is off/);
    await workbench.status.closeHover();
  });

  it('copies /compact with the summary, saves it, and offers the short form', async () => {
    await workbench.runCommand('Context Guard: Compact session');
    const message = await workbench.notifications.waitFor('paste twice');
    const copied = await workbench.clipboard.read();
    assert.match(copied, /^\/compact ## Session state\n- \*\*Goal:\*\* Fix the date parser/);
    assert.ok(copied.includes(RULE));
    assert.ok(sandbox.read('.aura/snapshots/current.md').includes(RULE));

    await message.click('Copy short form');
    await workbench.notifications.waitFor('The short form is copied');
    // A message that is not expanded is cut to one line.
    await workbench.page.locator('.notification-list-item.expanded', { hasText: 'press Enter' }).waitFor();
    const short = await untilText(workbench.clipboard.read, /^\/compact Goal/);
    assert.ok(short.length <= 800 && !short.includes('\n') && short.includes(snapshots()[0]));
    await workbench.notifications.dismissAll();
  });

  it('restores a snapshot from the tree, and keeps the old current.md', async () => {
    const [saved] = snapshots();
    await workbench.tree.open();
    await workbench.tree.row('Current').filter({ hasText: 'Fix the date parser' }).waitFor();
    sandbox.write('.aura/snapshots/current.md', BY_HAND);
    await workbench.tree.row('⚪ Current').waitFor();

    await workbench.tree.clickInline(/🔴.*Compact session/, 'Restore snapshot');
    await workbench.notifications.waitFor(/Restored SNAPSHOT-.*Run \/clear.*The old current.md is kept/);
    const read = (name) => sandbox.read(`.aura/snapshots/${name}`);
    assert.equal(read('current.md'), read(saved));
    assert.ok(snapshots().some((name) => read(name) === BY_HAND));
    assert.match(await workbench.clipboard.read(), /^Hand-off from an earlier session[^]*Never add a dependency/);
    await until(async () => (await workbench.tree.rows()).some((row) => row.startsWith('🔴 Current')));
    await workbench.notifications.dismissAll();
  });
}
