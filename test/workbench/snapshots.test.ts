import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatSnapshot } from '../../src/snapshots/format';
import { snapshotName } from '../../src/snapshots/names';
import { until, untilText } from '../rig/until';
import { openWorkbench, type Workbench } from '../rig/workbench';
import { installProduct, type Product } from '../support/product';
import { addWorktree, commitAll, git } from '../support/repository';
import { transcript } from '../support/transcript';

describe('snapshots in a workspace of two repositories', () => {
  let product: Product, workbench: Workbench, second: string, worktree: string;
  const currentOf = (project: string) => product.read(join(project, '.aura/snapshots/current.md'));
  const rows = async () => (await workbench.tree.rows()).join('\n');
  const run = (title: string) => workbench.runCommand(`Context Guard: ${title}`);
  const offered = (expected: string | RegExp) =>
    untilText(async () => (await workbench.quickPick.items()).join('\n'), expected);

  function sessionIn(cwd: string, goal: string, gitBranch = 'main') {
    const sessionId = randomUUID();
    const log = transcript({ cwd, sessionId }).prompt(goal).reply();
    for (const record of log.records) record.gitBranch = gitBranch;
    return log.appendTo(product.transcriptPath(sessionId, cwd));
  }
  const save = (path: string) => product.call(['snapshots', 'save', path]);

  before(async () => {
    product = installProduct();
    commitAll(product.project);
    second = commitAll(dirname(dirname(product.write('../shop/api/index.ts', ''))));
    worktree = addWorktree(second, join(product.root, 'checkout-fix'));
    await save(sessionIn(join(second, 'api'), 'Page the orders.'));
    await save(sessionIn(worktree, 'Fix the checkout.', 'checkout-fix'));
    await save(sessionIn(product.project, 'Tune the importer.'));
    const browser = { viewport: { width: 1400, height: 1300 } };
    workbench = await openWorkbench(product, { folders: [product.project, second], browser });
    await workbench.status.waitFor('🟢');
    await workbench.tree.open();
  });
  afterEach(() => workbench.notifications.dismissAll());
  after(() => workbench?.close());

  it('shows those of a worktree and a subfolder, though a newer session exists', async () => {
    await untilText(rows, /^checkout-fix\n.*Fix the checkout[^]*^shop\/api\n.*Page the orders/m);
  });

  it("saves a removed worktree's session in its own repository, and keeps its snapshots", async () => {
    sessionIn(worktree, 'Round the totals.', 'checkout-fix');
    await untilText(rows, 'Round the totals');
    git(second, 'worktree', 'remove', worktree);
    await untilText(rows, 'checkout-fix (removed worktree)');
    await run('Save snapshot');
    await workbench.notifications.waitFor('Saved');
    assert.match(currentOf(second), /Round the totals/);
    assert.match(currentOf(product.project), /Tune the importer/);
    assert.equal(existsSync(worktree), false);
  });

  it("restores a removed worktree's snapshot into its repository, and says when no restore waits", async () => {
    await run('Cancel the waiting restore');
    await workbench.notifications.waitFor('No restore is waiting.');
    product.cli(['guard', 'on'], { cwd: second });
    await run('Restore snapshot');
    await workbench.page.keyboard.type('removed worktree');
    await workbench.quickPick.pick(/SNAPSHOT.*removed worktree/);
    await untilText(rows, 'Waiting for a session');
    assert.match(currentOf(second), /Fix the checkout/);
    await run('Cancel the waiting restore');
    await workbench.notifications.waitFor(/Cancelled the hand-off from “Fix the checkout/);
  });

  it('deletes old snapshots after showing them, but neither a new backup nor one that was just edited', async () => {
    const [old, edited] = [40, 41].map((days) => {
      const time = new Date(Date.now() - days * 86_400_000);
      const text = formatSnapshot(
        { session: 'old', time: time.toISOString() },
        `- **Goal:** Work of ${days} days ago.`,
      );
      const path = product.write(join('.aura/snapshots', snapshotName(time, 1)), text);
      utimesSync(path, time, time);
      return path;
    });
    appendFileSync(edited, 'A new thought.\n');
    await product.call(['snapshots', 'restore', old]);
    appendFileSync(join(product.snapshotsFolder, 'current.md'), 'My new line.\n');
    await save(sessionIn(product.project, 'Tune the exporter.'));

    await run('Delete old snapshots');
    await workbench.quickPick.pick('Older than 7 days');
    assert.match(
      await offered('41 days'),
      /^SNAPSHOT\S+\s*project\s*Work of 40 days ago\.\s*SNAPSHOT\S+\s*project · changed/,
    );
    await workbench.page.keyboard.press('Enter');
    await (await workbench.notifications.dialog()).click('Delete');
    await until(() => !existsSync(old));
    const texts = product.snapshots().map((name) => product.read(join(product.snapshotsFolder, name)));
    assert.match(texts.join(), /A new thought[^]*My new line/);
  });

  it('shows the stored conversation text, and deletes what stays ticked', async () => {
    await run('Delete stored conversation text');
    await offered(/Copies of worktrees' snapshots/);
    await workbench.quickPick.pick(/shop\/api/);
    await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const question = await workbench.notifications.dialog();
    assert.match(question.text, /Delete \d+ files, \d+ kB for good\?[^]*transcripts/);
    await question.click('Delete');
    await workbench.notifications.waitFor('Deleted');
    assert.deepEqual(readdirSync(product.snapshotsFolder), ['.gitignore']);
    assert.equal(existsSync(join(product.stateFolder, 'last-snapshot')), false);
    assert.match(currentOf(join(second, 'api')), /Page the orders/);
    await until(async () => !(await rows()).includes('removed worktree'));
  });
});
