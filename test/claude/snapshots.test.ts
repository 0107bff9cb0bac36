import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startInteractive } from '../rig/claude-code';
import { until } from '../rig/until';
import { commitAll } from '../support/repository';
import { RULE, useClaude } from './guarded';

describe("where the hooks' snapshots go", () => {
  const claude = useClaude();

  it('into its own project, for a session that was resumed from another folder', async () => {
    const product = claude.install();
    product.guardOn('--scope', 'user');
    const first = claude.chat(product);
    const id = await claude.work(product, first);
    await first.close();
    const elsewhere = dirname(product.write('../elsewhere/README.md', ''));
    await claude.chat({ ...product, project: elsewhere }, '--resume', id).send('/compact');
    assert.deepEqual(readdirSync(elsewhere), ['README.md']);
    assert.ok(product.read('.aura/snapshots/current.md').includes(RULE));
  });

  it('into the repository too, so that they stay when claude --worktree removes its worktree', async () => {
    const product = claude.install();
    product.guardOn('--scope', 'user');
    commitAll(product.project);
    const worktree = join(product.project, '.claude/worktrees/fix');
    const session = await startInteractive(product, ['--worktree', 'fix']);
    try {
      session.submit(`Build the invoice export. ${RULE}.`);
      await claude.api.waitFor('turn', RULE);
      await session.waitForStatus('idle');
      session.submit('/compact');
      await until(() => existsSync(join(worktree, '.aura/snapshots/claude')));
      await session.waitForStatus('idle');
      session.submit('/exit');
      await until(() => !existsSync(worktree));
    } finally {
      await session.close();
    }
    assert.ok(product.cli(['snapshots', 'show', 'current']).stdout.includes(RULE));
  });
});
