import assert from 'node:assert/strict';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { PERCENT, switchable } from './switching';

const OWN = JSON.stringify({ env: { [PERCENT]: '80' } });
const localIn = (folder) => join(folder, '.claude/settings.local.json');

/** A project with an override of the user's, and the command line to run in it or in another folder. */
function project() {
  const guard = switchable(OWN);
  const run = async (line, more = {}) => (await guard.call(['guard', ...line.split(' ')], more)).stdout;
  function moveTo(...parts) {
    const folder = join(guard.root, ...parts);
    mkdirSync(join(folder, '..'), { recursive: true });
    renameSync(guard.project, folder);
    return folder;
  }
  return { ...guard, run, moveTo };
}

describe('early compaction never stays on unreported', () => {
  it('when another tool replaces the hooks', async () => {
    const guard = project();
    await guard.run('on');
    guard.save({ ...guard.settings(), hooks: {} });
    assert.match(await guard.run('status'), /^The guard is set up, but does not work.\nThe hooks are gone .* early/);
    await guard.run('off');
    assert.deepEqual(guard.settings(), { ...JSON.parse(OWN), hooks: {} });
    assert.equal(await guard.run('status'), 'The guard is off.\n');
  });

  it('when the project was renamed, and its settings have changed since', async () => {
    const guard = project();
    await guard.run('on --percent 50');
    guard.save({ ...guard.settings(), verbose: true });
    const folder = guard.moveTo('renamed');
    assert.doesNotMatch(await guard.run('off --all', { cwd: guard.home }), /is gone/);
    assert.deepEqual(guard.settings(localIn(folder)), { ...JSON.parse(OWN), verbose: true });
    assert.equal(await guard.run('off --all', { cwd: guard.home }), 'The guard was already off.\n');
  });

  it('when the project was moved, and Claude Code has been started there', async () => {
    const guard = project();
    await guard.run('on --percent 50');
    const folder = guard.moveTo('far', 'away');
    guard.save({ projects: { [folder]: {} } }, join(guard.configDir, '.claude.json'));
    await guard.run('off --all', { cwd: guard.home });
    assert.equal(guard.read(localIn(folder)), OWN);
  });

  it('when a moved project cannot be found: that is said once, and it can still be turned off there', async () => {
    const guard = project();
    await guard.run('on --percent 50');
    const cwd = guard.moveTo('far', 'away');
    assert.match(await guard.run('off --all', { cwd: guard.home }), /project is gone. If you moved it/);
    assert.doesNotMatch(await guard.run('off --all', { cwd: guard.home }), /is gone/);
    await guard.run('off', { cwd });
    assert.equal(guard.read(localIn(cwd)), OWN);
  });

  for (const order of [
    ['first', 'second'],
    ['second', 'first'],
  ]) {
    it(`when two config folders guard one project, and the ${order[0]} turns it off`, async () => {
      const guard = project();
      const as = (name) => ({ env: { CLAUDE_CONFIG_DIR: join(guard.home, name) } });
      await guard.run('on --percent 50', as('first'));
      await guard.run('on --percent 40', as('second'));
      assert.equal(guard.settings().permissions.allow.length, 1);
      for (const name of order) assert.match(await guard.run('status', as(name)), /^The guard is on, and its hooks/);
      for (const name of order) {
        await guard.run('off', as(name));
        assert.equal(guard.text(), OWN);
      }
    });
  }

  it('in a subfolder, when the guard is turned off at the top of the project', async () => {
    const guard = project();
    guard.spawn('git', ['init', '-q']);
    const [api, vendored] = ['packages/api', 'vendored'].map((name) => join(guard.project, name));
    for (const cwd of [api, vendored]) mkdirSync(cwd, { recursive: true });
    guard.spawn('git', ['init', '-q'], { cwd: vendored });
    for (const cwd of [api, vendored]) await guard.run('on', { cwd });

    assert.match(await guard.run('status'), /begin in a subfolder, it is set up in .*packages\/api/);
    assert.match(await guard.run('off'), /stays on in .*vendored, which is a project of its own/);
    assert.deepEqual([api, vendored].map(localIn).map(existsSync), [false, true]);
  });

  it('and the projects in the home folder are not taken for its subfolders', async () => {
    const guard = project();
    const cwd = guard.moveTo('home', 'shop');
    await guard.run('on', { cwd });
    assert.match(await guard.run('off', { cwd: guard.home }), /stays on in .*shop/);
    assert.match(guard.read(localIn(cwd)), /PreCompact/);
  });
});
