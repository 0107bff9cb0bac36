import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { awaitRestore, cancelRestore, readWaitingRestore, takeRestore } from '../../../src/session/waiting-restore';
import { installProduct } from '../../support/product';

async function waiting(pid?: number) {
  const product = installProduct();
  const { project } = product;
  const setup = await product.setup();
  if (pid)
    product.write(
      join(product.configDir, 'sessions', `${pid}.json`),
      JSON.stringify({ pid, sessionId: 'followed', cwd: project }),
    );
  await awaitRestore(setup, { project, sessionId: 'followed', snapshotPath: 'one.md', handoff: 'The state.' });
  const take = async (sessionId: string, arrival = {}, env = {}) =>
    (await takeRestore({ ...setup, env }, { sessionId, project, isCleared: true, ...arrival }))?.handoff;
  return { ...product, setup, take };
}

describe('a waiting restore', () => {
  it('goes to every hook of one session, and to no other that starts at the same time', async () => {
    const { take } = await waiting();
    const results = await Promise.all(['a', 'b'].map((id) => Promise.all([1, 2, 3, 4].map(() => take(id)))));
    assert.deepEqual(results.sort().reverse(), [Array(4).fill('The state.'), Array(4).fill(undefined)]);
  });

  it("is kept for the followed session's process while that lives", async () => {
    const { take } = await waiting(process.pid);
    assert.equal(await take('other', {}, { CLAUDE_PID: '1' }), undefined);
    assert.equal(await take('started', { isCleared: false }), undefined);
    // A version that does not name its process.
    assert.equal(await take('cleared'), 'The state.');
  });

  it('stays in its project, however that is reached', async () => {
    const { take, root, project } = await waiting();
    assert.equal(await take('elsewhere', { project: root }), undefined);
    symlinkSync(project, join(root, 'link'));
    assert.equal(await take('linked', { project: join(root, 'link') }), 'The state.');
  });

  it('can be cancelled', async () => {
    const { take, setup, project } = await waiting();
    await cancelRestore(setup, project);
    assert.deepEqual([await readWaitingRestore(setup, project), await take('next')], [undefined, undefined]);
  });

  it('lapses after an hour', async () => {
    const { take, setup, project, stateFolder, read, write } = await waiting();
    const { snapshotPath, expires } = await readWaitingRestore(setup, project);
    assert.deepEqual([snapshotPath, Math.round((expires.getTime() - Date.now()) / 60_000)], ['one.md', 60]);
    const file = join(stateFolder, 'restores', readdirSync(join(stateFolder, 'restores'))[0]);
    write(file, read(file).replace(expires.toISOString(), new Date(Date.now() - 1).toISOString()));
    assert.deepEqual([await readWaitingRestore(setup, project), await take('late')], [undefined, undefined]);
  });
});
