import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installProduct, type Product } from '../support/product';
import { addWorktree, commitAll, git } from '../support/repository';
import { transcript } from '../support/transcript';
import { hooked } from './guard/hooked';

describe('snapshots on the command line', () => {
  let product: Product;
  beforeEach(() => commitAll((product = installProduct()).project));
  const call = (cwd: string, ...args: string[]) => product.call(args, { cwd });
  const folder = (path: string) => (
    mkdirSync(join(product.project, path), { recursive: true }),
    join(product.project, path)
  );

  function sessionIn(cwd: string, goal: string) {
    const sessionId = randomUUID();
    transcript({ cwd, sessionId }).prompt(goal).reply().appendTo(product.transcriptPath(sessionId, cwd));
    return sessionId;
  }
  const saveIn = async (cwd: string, goal: string) =>
    (await call(cwd, 'snapshots', 'save', sessionIn(cwd, goal))).stdout.trim();

  it('lists the project from a subfolder, and shows the path that save printed', async () => {
    const path = await saveIn(product.project, 'Fix the login.');
    const below = folder('src/auth');
    assert.match(
      (await call(below, 'snapshots', 'list')).stdout,
      /^..\/..\/.aura\/snapshots:\ncurrent.md .*Fix the login/,
    );
    for (const cwd of [product.project, below])
      for (const name of [path, join(product.project, path), 'current'])
        assert.equal((await call(cwd, 'snapshots', 'show', name)).stdout, product.read(path));
  });

  it('saves a session in its own project, and a foreign transcript in the current folder', async () => {
    const id = sessionIn(product.project, 'Fix the login.');
    const path = (await call(product.home, 'snapshots', 'save', id)).stdout.trim();
    assert.equal(path, `../project/.aura/snapshots/${product.snapshots()[0]}`);
    assert.match((await call(product.home, 'snapshots', 'show', path)).stdout, /Fix the login/);
    const foreign = transcript({ cwd: product.home }).prompt('Hi').reply().appendTo(join(product.root, 'x.jsonl'));
    assert.match((await call(product.project, 'snapshots', 'save', foreign)).stdout, /^\.aura\/snapshots\//);
  });

  it('takes the nearest current.md, and lists the others if none is near', async () => {
    for (const name of ['api', 'web']) await saveIn(folder(name), `Fix the ${name}.`);
    assert.match((await call(folder('web/src'), 'snapshots', 'show', 'current')).stdout, /Fix the web/);
    const { code, stderr } = await call(product.project, 'snapshots', 'show', 'current');
    assert.equal(code, 1);
    assert.match(stderr, /path of one: api\/.aura\/snapshots\/current.md, web\/.aura\/snapshots\/current.md\n$/);
  });

  it("restores a removed worktree's snapshot into the repository", async () => {
    const worktree = addWorktree(product.project, join(product.root, 'fix'));
    await saveIn(worktree, 'Fix the login.');
    git(product.project, 'worktree', 'remove', worktree);
    const [, dated] = JSON.parse((await call(product.project, 'snapshots', 'list', '--json')).stdout);
    assert.deepEqual([dated.removedWorktree, dated.project], ['fix', product.project]);
    assert.match(
      (await call(product.project, 'snapshots', 'restore', dated.name)).stdout,
      /^Hand-off[^]*Fix the login/,
    );
    assert.equal(product.read('.aura/snapshots/current.md'), product.read(dated.path));
  });

  it('says once that it changed an ignore file', async () => {
    product.write('Dockerfile', '');
    const id = sessionIn(product.project, 'Fix the login.');
    const told = async () => (await call(product.project, 'snapshots', 'save', id)).stderr;
    assert.deepEqual(
      [await told(), await told()],
      ['.aura/ was added to .dockerignore, to keep snapshots out of your packages.\n', ''],
    );
  });

  it('has the hooks say once that .aura cannot be written', async () => {
    const hooks = hooked();
    hooks.write('.aura', 'In the way');
    const told = [];
    for (const event of ['PreCompact', 'SessionStart', 'PreCompact', 'SessionStart'])
      told.push(/"systemMessage":"Context Guard saved no snapshot. Cannot write/.test(await hooks.fire(event)));
    assert.deepEqual(told, [false, true, false, false]);
  });

  describe('forget', () => {
    const WORD = 'zeppelin';
    /** The files that hold the word, but for Claude Code's transcripts. */
    const traces = () =>
      readdirSync(product.root, { recursive: true, encoding: 'utf8' })
        .filter((name) => !/^bin|\.jsonl$/.test(name))
        .map((name) => join(product.root, name))
        .filter((path) => statSync(path).isFile() && readFileSync(path, 'utf8').includes(WORD));

    it('shows, and with --yes deletes, every trace in every project, and leaves the guard working', async () => {
      const settings = product.read(product.write(product.localSettings, '{ "model": "opus" }'));
      product.guardOn();
      const [removed, live] = ['old', 'new'].map((name) => addWorktree(product.project, join(product.root, name)));
      const other = dirname(product.write('../other/README.md', ''));
      for (const cwd of [removed, live, other, folder('api')]) await saveIn(cwd, `Build the ${WORD}.`);
      git(product.project, 'worktree', 'remove', removed);
      await call(folder('api'), 'snapshots', 'restore', 'current');
      for (const name of ['claude/SNAPSHOT-1.md', 'local/SNAPSHOT-1.2.md', '.12-a.tmp'])
        product.write(join(other, '.aura/snapshots', name), WORD);
      for (const name of ['edits/s/1.json', 'reviews/s/session-summary.md.1.bak', 'a-later-kind/s/1.json'])
        product.write(join(product.stateFolder, name), WORD);
      const [before, guard] = [traces(), await call(product.project, 'guard', 'status')];

      const { stdout } = await call(product.home, 'forget');
      assert.deepEqual(traces(), before);
      for (const path of before)
        assert.ok(
          stdout.match(/\/.*/g).some((place) => path.startsWith(place)),
          path,
        );
      assert.match(stdout, /^Snapshots +5 files, \d+ kB +\S+other\/.aura\/snapshots$/m);

      assert.match((await call(product.home, 'forget', '--yes')).stdout, /^Deleted \d+ files/m);
      assert.deepEqual([traces(), product.transcripts().length], [[], 4]);
      assert.equal((await call(product.home, 'forget')).stdout, 'Nothing of your conversations is stored.\n');
      assert.deepEqual(await call(product.project, 'guard', 'status'), guard);
      product.cli(['guard', 'off']);
      assert.equal(product.read(product.localSettings), settings);
    });

    it('finds the copies of a repository in which only a worktree saved, when that is gone', async () => {
      const worktree = addWorktree(product.project, join(product.root, 'fix'));
      await saveIn(worktree, `Build the ${WORD}.`);
      git(product.project, 'worktree', 'remove', worktree);
      await call(product.home, 'forget', '--yes');
      assert.deepEqual(traces(), []);
    });

    it('leaves what others wrote, also behind a link, and says so', async () => {
      await saveIn(product.project, 'Fix the login.');
      const mine = ['.aura/snapshots/recovery.md', '../mine/notes.md', '../mine/12-fix/a.ts'].map((path) =>
        product.write(path, 'Mine'),
      );
      for (const name of ['local', 'worktrees']) symlinkSync(dirname(mine[1]), join(product.snapshotsFolder, name));
      assert.match((await call(product.project, 'forget', '--yes')).stdout, /did not write: 1\./);
      assert.deepEqual([mine.every(existsSync), product.snapshots()], [true, []]);
    });
  });
});
