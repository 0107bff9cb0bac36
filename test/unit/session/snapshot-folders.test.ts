import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { goalOf } from '../../../src/document/summary';
import { SnapshotWatch } from '../../../src/following/snapshot-watch';
import { saveClaudeSummary } from '../../../src/session/rewrite-snapshot';
import { takeSaveNotices } from '../../../src/session/save-notices';
import { folderOfRemoved, snapshotFoldersUnder } from '../../../src/session/snapshot-folders';
import { filesOf, findSnapshot, isCurrent, snapshotsIn, summaryOf } from '../../../src/snapshots/catalog';
import { claudeSummaryPath } from '../../../src/snapshots/names';
import { folderName } from '../../../src/views/snapshots';
import { put, temporaryFolder } from '../../support/folder';
import { addWorktree, commitAll, git } from '../../support/repository';
import { workplace } from '../../support/session';

describe("the snapshots of a repository's worktrees and subfolders", () => {
  let place, worktree;
  beforeEach(() => {
    place = workplace();
    put(join(place.project, 'api/a.ts'), '');
    worktree = addWorktree(commitAll(place.project), join(place.project, '../fix'));
  });
  const remove = (path = worktree) => git(place.project, 'worktree', 'remove', path);
  const saveIn = (folder, goal = 'Fix the login.') => place.openIn(folder, goal).save();

  /** Each dated snapshot that a window on `root` shows, as its folder's name and its goal. */
  async function listed(root = place.project) {
    const lines = [];
    for (const folder of await snapshotFoldersUnder(place.state, [root]))
      for (const snapshot of (await snapshotsIn(folder)).filter((one) => !isCurrent(one)))
        lines.push(`${folderName(folder, [root])}: ${goalOf(summaryOf(snapshot))}`);
    return lines;
  }
  const copyOf = async (name) => join((await snapshotFoldersUnder(place.state, [place.project])).at(-1).path, name);

  it('are listed once, with no transcript left, and a worktree shows only its own', async () => {
    await saveIn(join(place.project, 'api'), 'Fix the API.');
    await saveIn(worktree);
    await saveIn(temporaryFolder(), 'Fix another project.');
    rmSync(join(place.configFolder, 'projects'), { recursive: true });
    assert.deepEqual(await listed(), ['fix: Fix the login.', 'project/api: Fix the API.']);
    assert.deepEqual(await listed(worktree), ['fix: Fix the login.']);
  });

  it("outlive the worktree, with Claude's summary and an edit, and leave both checkouts clean", async () => {
    const { path } = await saveIn(worktree);
    await saveIn(join(worktree, 'api'), 'Fix the API.');
    await saveClaudeSummary(path, 'Summary');
    appendFileSync(join(worktree, '.aura/snapshots/current.md'), 'My note');
    remove();
    assert.deepEqual(await listed(), [
      'fix/api (removed worktree): Fix the API.',
      'fix (removed worktree): Fix the login.',
    ]);
    assert.match(readFileSync(await copyOf('current.md'), 'utf8'), /My note$/);
    assert.ok(existsSync(claudeSummaryPath(await copyOf(basename(path)))));
    assert.deepEqual(
      [git(place.project, 'status', '--porcelain'), existsSync(join(place.project, '.aura/snapshots/current.md'))],
      ['', false],
    );
  });

  it('keep an edit that replaced the file, if a window saw it', async () => {
    await saveIn(worktree);
    renameSync(put(join(worktree, 'draft'), 'Rewritten'), join(worktree, '.aura/snapshots/current.md'));
    const watch = new SnapshotWatch(
      () => place.setup,
      () => undefined,
      assert.ifError,
    );
    await watch.check([worktree]).finally(() => watch.dispose());
    remove();
    assert.equal(readFileSync(await copyOf('current.md'), 'utf8'), 'Rewritten');
  });

  it('stay apart from those of a new worktree at the same path', async () => {
    await saveIn(worktree);
    remove();
    await saveIn(addWorktree(place.project, worktree), 'Fix the cart.');
    assert.deepEqual(await listed(), ['fix: Fix the cart.', 'fix (removed worktree): Fix the login.']);
  });

  it("outlive a bare repository's worktree, and show in its others", async () => {
    const bare = join(temporaryFolder(), 'shop.git');
    git(place.project, 'clone', '-q', '--bare', '.', bare);
    const [one, two] = ['one', 'two'].map((name) => addWorktree(bare, join(bare, '..', name)));
    await saveIn(one);
    git(bare, 'worktree', 'remove', one);
    assert.deepEqual(await listed(two), ['one (removed worktree): Fix the login.']);
  });

  it('are found after the repository is renamed', async () => {
    await saveIn(join(place.project, 'api'), 'Fix the API.');
    await saveIn(worktree);
    remove();
    renameSync(place.project, `${place.project}-2`);
    assert.deepEqual(await listed(`${place.project}-2`), [
      'project-2/api: Fix the API.',
      'fix (removed worktree): Fix the login.',
    ]);
  });

  it('are found where release 0.1.0 saved them, also outside git', async () => {
    rmSync(join(place.project, '.git'), { recursive: true });
    await saveIn(join(place.project, 'api'), 'Fix the API.');
    rmSync(place.state.pathOf(['snapshot-projects']), { recursive: true });
    assert.deepEqual([await listed(), await listed()], Array(2).fill(['project/api: Fix the API.']));
  });

  it('lose their copy when they are deleted', async () => {
    const { path } = await saveIn(worktree);
    for (const file of await filesOf(await findSnapshot(worktree, basename(path)))) rmSync(file);
    remove();
    assert.deepEqual(await listed(), []);
  });

  it('are saved, with a warning, when no copy can be made', async () => {
    put(join(place.project, '.aura'), 'In the way');
    const work = place.openIn(worktree);
    assert.ok(existsSync((await work.save()).path));
    assert.match(String(await takeSaveNotices(place.state, work.session)), /will go with their worktree.*Cannot write/);
  });

  it('belong, once their folder is gone, to the one around it or with its branch, and are never guessed', async () => {
    const folders = [commitAll(temporaryFolder()), place.project];
    remove();
    assert.equal(await folderOfRemoved(worktree, 'fix', folders), place.project);
    assert.equal(await folderOfRemoved(join(place.project, '.claude/worktrees/a'), 'gone', folders), place.project);
    for (const branch of ['main', 'gone', undefined])
      assert.equal(await folderOfRemoved(worktree, branch, [temporaryFolder(), place.project]), undefined);
  });
});
