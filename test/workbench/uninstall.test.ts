import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createSandbox } from '../rig/sandbox';
import { until, untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';

const repository = resolve(__dirname, '../..');
const SETTINGS = '.claude/settings.local.json';
const OWN = '{ "model": "opus" }\n';

describe('the guard of an installed extension', () => {
  let sandbox, workbench, extensions;
  before(async () => {
    sandbox = createSandbox();
    extensions = join(sandbox.root, 'extensions');
    sandbox.write(SETTINGS, OWN);
    const vsix = join(sandbox.root, 'context-guard.vsix');
    execFileSync(process.execPath, ['scripts/package.mjs', vsix], { cwd: repository, stdio: 'pipe' });
    const settings = { 'security.workspace.trust.startupPrompt': 'never' };
    workbench = await openWorkbench(sandbox, { vsix, isRestricted: true, settings });
  });
  after(() => workbench?.close());

  it('leads from Restricted Mode through trusting the folder to the change', async () => {
    await workbench.runCommand('Context Guard: Turn the guard on');
    assert.match((await workbench.quickPick.items())[0], /This project.*trust this folder first/s);
    await workbench.quickPick.pick('This project');
    const question = await workbench.notifications.waitFor('This needs a trusted workspace');
    assert.deepEqual(question.buttons, ['Manage trust', 'All my projects']);
    await question.click('Manage trust');
    await workbench.page
      .locator('.workspace-trust-editor .monaco-button', { hasText: /^Trust/ })
      .first()
      .click();
    await (await workbench.notifications.waitFor('with this change?')).click('Turn on');
    await workbench.notifications.waitFor('The guard is on');
    assert.match(sandbox.read(SETTINGS), /PreCompact/);
  });

  it('stays through an update', async () => {
    const installed = readdirSync(extensions).find((name) => name.startsWith('context-guard'));
    const [cwd, packagePath] = [join(sandbox.root, 'newer'), join(sandbox.root, 'newer.vsix')];
    cpSync(join(extensions, installed), cwd, {
      recursive: true,
      filter: (path) => !/vsixmanifest|folders.json/.test(path),
    });
    const manifest = join(cwd, 'package.json');
    sandbox.write(manifest, JSON.stringify({ ...JSON.parse(sandbox.read(manifest)), version: '99.0.0' }));
    const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
    execFileSync(join(repository, 'node_modules/.bin/vsce'), ['package', ...flags, '-o', packagePath], {
      cwd,
      stdio: 'pipe',
    });

    await workbench.installExtension(packagePath);
    await untilText(() => sandbox.read(join(extensions, '.obsolete')), installed, 60_000);
    await workbench.reopen();
    await workbench.runCommand('Context Guard: Check the guard');
    await workbench.notifications.waitFor('The guard is on, and its hooks run');
  });

  it('goes when the extension is uninstalled, with no restart of the server', async () => {
    await workbench.runCommand('View: Show Extensions');
    await workbench.page.locator('.extension-list-item', { hasText: 'Context Guard' }).first().click();
    await workbench.page.locator('.extension-editor').getByRole('button', { name: 'Uninstall' }).first().click();
    await untilText(() => sandbox.read(join(extensions, '.obsolete')), '99.0.0', 60_000);
    // A window that is reloaded before it has seen this leaves the job to the next hook, which the cli layer tests.
    await until(() => sandbox.read(SETTINGS) === OWN, 60_000);
    await until(() => !existsSync(join(sandbox.configDir, 'context-guard/bin')));
  });
});
