import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { contributes, version } from '../../package.json';
import titles from '../../package.nls.json';
import { createSandbox } from '../rig/sandbox';
import { untilText } from '../rig/until';
import { openWorkbench } from '../rig/workbench';
import { itDoesTheMainJob } from './journey';

const repository = resolve(__dirname, '../..');

describe('the .vsix in a clean editor', () => {
  let sandbox, workbench, vsix;
  before(async () => {
    sandbox = createSandbox();
    vsix = join(sandbox.root, 'context-guard.vsix');
    execFileSync(process.execPath, ['scripts/package.mjs', vsix], { cwd: repository, stdio: 'pipe' });
    workbench = await openWorkbench(sandbox, { vsix, theme: 'light' });
  });
  after(() => workbench?.close());

  it('is under 1 MB, and holds the plugin but no source, tests or fixtures', async () => {
    const files = await listFiles({ cwd: repository, packageManager: PackageManager.None });
    assert.ok(statSync(vsix).size < 1_000_000);
    assert.ok(files.includes('plugin/.claude-plugin/plugin.json'));
    assert.deepEqual(
      files.filter((file) => /\.ts$|\.jsonl$|^(src|test|sample|bench)\//.test(file)),
      [],
    );
  });

  itDoesTheMainJob(() => ({ sandbox, workbench }));

  it("has a user's page with no broken picture or link, whose commands and settings exist, and a changelog", async () => {
    const { page } = workbench;
    await workbench.runCommand('View: Show Extensions');
    await page.locator('.extension-list-item', { hasText: 'Context Guard' }).first().click();
    const shown = page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('body');
    const text = await untilText(() => shown.innerText(), 'Get started');
    assert.doesNotMatch(text, /npm /);
    assert.equal(await shown.locator('img:not([src^="https:"]), a:not([href^="https:"], [href^="#"])').count(), 0);

    const table = shown.locator('table', { hasText: 'Review summary' });
    const commands = (await table.locator('td:last-child').allInnerTexts()).flatMap((cell) => cell.split(', then '));
    const missing = [
      ...commands.filter((title) => !Object.values(titles).includes(title)),
      ...text.match(/contextGuard\.\w+/g).filter((name) => !JSON.stringify(contributes).includes(`"${name}"`)),
    ];
    assert.deepEqual(missing, []);

    await page.locator('.extension-editor .navbar').getByText('Changelog').click();
    await untilText(() => shown.innerText(), version);
  });
});
