import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { fromPs } from '../../src/claude/process-facts';
import { installProduct } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

describe('the program in claudePath', () => {
  function refineWith(script: string) {
    const product = installProduct();
    chmodSync(product.write(join(product.home, 'tools/claude'), `#!/bin/sh\n${script}\n`), 0o755);
    product.prefer({ claudePath: '~/tools/claude' });
    transcript({ cwd: product.project }).prompt('Fix the parser.').reply().appendTo(product.transcriptPath(SESSION_ID));
    return product.cli(['summary', '--refine']).stderr;
  }

  it('may be named from the home folder, with ~', () => {
    assert.match(refineWith('echo "it was started" >&2; exit 1'), /Claude Code failed: it was started/);
  });

  it('is asked to be updated if it lacks an option', () => {
    const answer = `echo "error: unknown option '--safe-mode'" >&2; exit 1`;
    assert.match(refineWith(answer), /needs Claude Code 2\.1\.169 or later\. Run claude update/);
  });
});

describe('ps, as it is asked on macOS', () => {
  it("gives a process's parent and start", async () => {
    const { parent, startedAt } = await fromPs(process.pid);
    assert.equal(parent, process.ppid);
    assert.ok(Math.abs(startedAt - performance.timeOrigin) < 10_000);
  });
});
