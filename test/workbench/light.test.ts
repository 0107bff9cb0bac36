import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';
import { transcript } from '../support/transcript';
import { itDoesTheMainJob } from './journey';

describe('the light', () => {
  let sandbox, workbench;
  before(async () => {
    sandbox = createSandbox();
    // A machine on which Claude Code has never run.
    rmSync(sandbox.configDir, { recursive: true });
    workbench = await openWorkbench(sandbox);
  });
  after(() => workbench?.close());

  describe('from a transcript alone', () => itDoesTheMainJob(() => ({ sandbox, workbench })));

  describe('in a later session', () => {
    const sessionId = randomUUID();
    let session, file;
    before(() => {
      session = transcript({ cwd: sandbox.project, sessionId });
      file = sandbox.transcriptPath(sessionId);
    });

    it('moves to the session that was prompted last, whose notice names it', async () => {
      session.prompt('Speed up the importer').title('Importer').calls(34).reply().appendTo(file);
      await untilText(workbench.status.barText, /“Importer”: 🔴 .*34 tool calls\)\. Too early to compact/);
      const passing = workbench.page.locator('.statusbar-item-label', { hasText: 'Too early' });
      assert.ok(await passing.evaluate((item) => item.scrollWidth <= item.clientWidth), 'The message is cut off.');
      assert.deepEqual(await workbench.notifications.texts(), []);
      session.prompt('Go on').usage(76_000).calls(1).reply().appendTo(file);
      await workbench.notifications.waitFor(/^“Importer”: .*35 tool calls/);
    });

    it('relaxes the limits from the notice', async () => {
      await (await workbench.notifications.waitFor('35 tool calls')).click('Relax limits');
      await workbench.status.waitFor('🟢');
      await untilText(() => sandbox.read(`${sandbox.configDir}/context-guard/preferences.json`), '"preset": "relaxed"');
    });

    it('opens Settings on ours, also in this remote window', async () => {
      await (await workbench.notifications.waitFor('limits are now relaxed')).click('Settings');
      await workbench.page.locator('.setting-item-label', { hasText: 'Preset' }).first().waitFor();
      await workbench.page
        .getByRole('button', { name: /^Close/ })
        .locator('visible=true')
        .first()
        .click();
    });

    it('asks again past the relaxed limits, and takes the question back at the compaction', async () => {
      session.prompt('Go on').calls(66).reply().appendTo(file);
      const { buttons } = await workbench.notifications.waitFor('101 tool calls');
      assert.deepEqual(buttons, ['Compact', 'Stop asking']);
      session.compaction().appendTo(file);
      await workbench.notifications.waitFor('Compacted.');
      assert.doesNotMatch((await workbench.notifications.texts()).join(), /saturated/);
      await workbench.runCommand('Notifications: Show Notifications');
      await workbench.page.locator('.notifications-center').getByRole('button', { name: 'Compact' }).click();
      await workbench.page.getByText('That message is out of date.').first().waitFor();
      await workbench.notifications.dismissAll();
    });

    it('gives only a red context the error background, and can stop asking in one session', async () => {
      const isAlarming = async () => (await workbench.status.item.getAttribute('class')).includes('error-kind');
      assert.equal(await isAlarming(), false);
      session.prompt('Go on').calls(1).usage(280_000).reply().appendTo(file);
      await workbench.status.waitFor('🔴 Saturated · 70%');
      assert.equal(await isAlarming(), true);
      await (await workbench.notifications.waitFor('70% of the context')).click('Stop asking');
      await workbench.quickPick.pick('In this session');
      await until(() => sandbox.read(`${sandbox.configDir}/context-guard/notices/${sessionId}/muted.json`));
    });

    it('confirms a compaction, and offers what its summary lost', async () => {
      session.prompt('Never drop the staging table, the reports read it.').reply();
      session.compaction({ summary: '1. Primary Request and Intent:\nMake the importer faster.' }).appendTo(file);
      await workbench.status.waitFor('🟢 Healthy · context unknown');
      const notice = await workbench.notifications.waitFor(
        /Compacted\. Goal: Make the importer faster\. Pins, rules and notes: 1 lost/,
      );
      await notice.click('Copy notes for Claude');
      await workbench.notifications.waitFor('Copied.');
      await untilText(workbench.clipboard.read, 'Never drop the staging table');
      await workbench.notifications.dismissAll();

      await workbench.runCommand('Context Guard: Show what the last compaction kept');
      await workbench.tree.click('lost: “Never drop the staging table');
      await untilText(workbench.editor.text, /▶ You.*\n\s+Never drop the staging table/);
      await workbench.runCommand('View: Close All Editors');
    });

    it('says at once that a pasted /compact went out as a prompt', async () => {
      session.prompt('/compact ## Session state\n- **Goal:** Speed up the importer').appendTo(file);
      const notice = await workbench.notifications.waitFor('for an ordinary prompt');
      assert.ok(notice.buttons.includes('Copy short form'));
      await workbench.notifications.dismissAll();
    });

    it('names what is wrong with a transcript that is spoilt, and moves on when it is deleted', async () => {
      writeFileSync(file, 'Not a transcript.\n');
      await workbench.status.waitFor('⚪ Session not readable');
      assert.match((await workbench.status.openHover()).text, /is not a Claude Code transcript/);
      await workbench.status.closeHover();
      rmSync(file);
      await workbench.status.waitFor('🟢 Healthy · 19%');
    });
  });
});
