import assert from 'node:assert/strict';
import { join } from 'node:path';
import { installProduct } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

describe('the bundled product', () => {
  it('redacts without leaving performance marks, which nothing would ever free', () => {
    const product = installProduct();
    const path = product.transcriptPath(SESSION_ID);
    transcript({ cwd: product.project })
      .prompt('Build the shop with the key npm_abcdefghijklmnopqrstuvwxyz0123456789')
      .reply()
      .appendTo(path);
    const counter = product.write(
      join(product.root, 'count.js'),
      "process.on('exit', () => console.error(performance.getEntriesByType('mark').length));",
    );
    const { stdout, stderr } = product.spawn(process.execPath, [
      '--require',
      counter,
      product.installation.bundle,
      'summary',
      path,
    ]);
    assert.deepEqual([stdout.includes('[REDACTED]'), stderr], [true, '0\n']);
  });
});
