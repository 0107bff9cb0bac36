import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { createSandbox } from '../rig/sandbox';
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
});
