import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { installProduct, repository } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

describe('the npm package', () => {
  it('installs offline, with no sources and no dependencies, and its command runs', () => {
    const product = installProduct();
    const { folder } = product.installation;
    // The bundles are there already, so no script has to build them.
    product.write(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    for (const name of ['.npmignore', 'plugin', 'src/cli.ts'])
      cpSync(join(repository, name), join(folder, name), { recursive: true });

    // With --install-links, npm packs the folder and installs the archive.
    const args = ['install', '--offline', '--install-links', '--no-audit', '--prefix', product.root, folder];
    const { code, stderr } = product.spawn(join(dirname(process.execPath), 'npm'), args);
    assert.equal(code, 0, stderr);
    const modules = join(product.root, 'node_modules');
    assert.deepEqual(readdirSync(join(modules, manifest.name)), ['dist', 'package.json', 'plugin']);

    transcript({ cwd: product.project }).prompt('Hi').reply().appendTo(product.transcriptPath(SESSION_ID));
    assert.match(product.spawn(join(modules, '.bin/context-guard'), ['status']).stdout, /^🟢 Healthy/);
  });
});
