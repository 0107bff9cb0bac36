import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { installPlugin } from '../../src/claude/plugin';
import { runClaude } from '../rig/claude-code';
import { repository } from '../support/product';
import { useClaude } from './guarded';

const plugin = join(repository, 'plugin');

describe('the plugin', () => {
  const claude = useClaude();

  it("is valid, and has the product's version, by which Claude Code tells an update", async () => {
    for (const manifest of ['plugin.json', 'marketplace.json']) {
      const { code, stdout } = await runClaude(claude.install(), [
        'plugin',
        'validate',
        '--strict',
        join(plugin, '.claude-plugin', manifest),
      ]);
      assert.equal(code, 0, stdout);
    }
    assert.equal(JSON.parse(readFileSync(join(plugin, '.claude-plugin', 'plugin.json'), 'utf8')).version, version);
  });

  it("installs offline, updates, outlives the extension's folder, and gets its figures from the launcher", async () => {
    const product = claude.guarded();
    const shipped = join(product.installation.folder, 'plugin');
    const edit = (path: string, from: string, to: string) =>
      writeFileSync(join(shipped, path), readFileSync(join(shipped, path), 'utf8').replace(from, to));
    cpSync(plugin, shipped, { recursive: true });
    cpSync(join(shipped, 'skills/auto-compact'), join(shipped, 'skills/retired'), { recursive: true });
    edit('skills/retired/SKILL.md', 'name: auto-compact', 'name: retired');
    await installPlugin(await product.setup(), shipped);
    rmSync(join(shipped, 'skills/retired'), { recursive: true });
    edit('.claude-plugin/plugin.json', version, '99.0.0');
    edit('skills/auto-compact/SKILL.md', '## 1. Detect', '## 1. Detect anew');
    await installPlugin(await product.setup(), shipped);
    rmSync(product.installation.folder, { recursive: true });

    const chat = claude.chat(product);
    const greeting = await chat.ask('Hello.');
    claude.holdsOnce(greeting, ['context-guard:auto-compact', 'context-guard:context-engineering']);
    assert.doesNotMatch(greeting, /context-guard:retired/);
    const skill = await chat.ask('/context-guard:auto-compact');
    const [, args, launcher] = /## 1\. Detect anew\s+Run `context-guard (status [\da-f-]{36})`.*?`(sh .*?)`/.exec(
      skill,
    );
    assert.match(product.spawn('sh', ['-c', `${launcher} ${args}`]).stdout, /Tool calls\s+0/);
    const search = /run `context-guard (recall) WORDS`/.exec(skill)[1];
    assert.match(product.spawn('sh', ['-c', `${launcher} ${search} hello`]).stdout, /^── User .*\nHello\.$/m);
  });

  it('names the cause when Claude Code is missing', async () => {
    const product = claude.install();
    product.prefer({ claudePath: join(product.root, 'nowhere') });
    await assert.rejects(installPlugin(await product.setup(), plugin), /Cannot start .*nowhere: it does not exist/);
  });
});
