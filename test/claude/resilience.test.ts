import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { RULE, useClaude } from './guarded';

describe('the hooks in a damaged installation', () => {
  const claude = useClaude();

  it("work with the extension's folder gone, no Node on PATH, and a config folder with an awkward name", async () => {
    const installed = claude.install();
    const product = {
      ...installed,
      env: { ...installed.env, CLAUDE_CONFIG_DIR: join(installed.home, "Zoë's $HOME folder") },
    };
    assert.equal(installed.cli(['guard', 'on'], { env: product.env }).code, 0);
    rmSync(product.installation.folder, { recursive: true });
    rmSync(join(product.root, 'bin', 'node'));
    const chat = claude.chat(product);
    await claude.work(product, chat);
    await chat.send('/compact');
    claude.holdsOnce(await chat.ask(), [RULE]);
  });

  for (const [name, file] of Object.entries({ launcher: 'context-guard', bundle: 'cli.cjs' })) {
    it(`let a compaction through with the ${name} deleted`, async () => {
      const product = claude.guarded();
      rmSync(join(product.stateFolder, 'bin', file));
      const chat = claude.chat(product);
      await chat.send(`Build the invoice export. ${RULE}.`);
      await chat.send('Go on.');
      await chat.send('/compact');
      const request = await chat.ask();
      claude.holdsOnce(request, ['The summary that the mock wrote.']);
      claude.holdsNone(request, [RULE, 'failed']);
    });
  }

  it('put the state back although no snapshot can be written', async () => {
    const product = claude.guarded();
    product.write('.aura', 'A file where the folder should be.');
    const chat = claude.chat(product);
    await claude.work(product, chat);
    await chat.send('/compact');
    claude.holdsOnce(await chat.ask(), [RULE]);
    assert.match(
      (await product.lastFailure()).cause,
      /Cannot write .*snapshots: a file stands where a folder should be/,
    );
  });
});
