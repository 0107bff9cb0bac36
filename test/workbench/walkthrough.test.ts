import assert from 'node:assert/strict';
import { createSandbox } from '../rig/sandbox';
import { until } from '../rig/until';
import { openWorkbench } from '../rig/workbench';
import { SESSION_ID, transcript } from '../support/transcript';

describe('the walkthrough', () => {
  let sandbox, workbench;
  const step = (id) => workbench.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
  const isTicked = async (id) => (await step(id).locator('.codicon.complete').count()) === 1;

  async function open() {
    await workbench.runCommand('Welcome: Open Walkthrough...');
    await workbench.quickPick.pick('Get started with Context Guard');
    await step('light').waitFor();
  }

  before(async () => {
    sandbox = createSandbox();
    workbench = await openWorkbench(sandbox);
    await open();
  });
  after(() => workbench?.close());

  it('begins with a button that works without a session', async () => {
    await step('light').locator('.monaco-button').click();
    await workbench.page.locator('.terminal-wrapper').waitFor();
    assert.deepEqual(await workbench.notifications.texts(), []);
  });

  it('ticks no step that failed or was cancelled', async () => {
    await workbench.runCommand('Context Guard: Compact session');
    await workbench.notifications.waitFor('No Claude Code session');
    await workbench.runCommand('Context Guard: Turn the guard on');
    await workbench.quickPick.pick('This project');
    await (await workbench.notifications.waitFor('with this change?')).click('Cancel');
    transcript({ cwd: sandbox.project }).prompt('Fix the parser').reply().appendTo(sandbox.transcriptPath(SESSION_ID));
    await until(() => isTicked('light'));
    assert.deepEqual([await isTicked('compact'), await isTicked('guard')], [false, false]);
  });

  it('ticks them once they are done', async () => {
    await workbench.runCommand('Context Guard: Compact session');
    await until(() => isTicked('compact'));
    await workbench.runCommand('Context Guard: Turn the guard on');
    await workbench.quickPick.pick('This project');
    await (await workbench.notifications.waitFor('with this change?')).click('Turn on');
    await until(() => isTicked('guard'));
  });
});
