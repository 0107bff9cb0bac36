import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { restoresWaitingIn, takeRestore } from '../../../src/session/waiting-restore';
import { removeRestore } from '../../../src/state/restores';
import { installProduct } from '../../support/product';
import { commitAll, git } from '../../support/repository';
import { transcript } from '../../support/transcript';

const CURRENT = '.aura/snapshots/current.md';
/** Two processes that are sure to be running. */
const [PID_A, PID_B] = [process.pid, process.ppid];

describe('a waiting hand-off', () => {
  let product, setup, a, b;

  function begin(title, prompt) {
    const sessionId = randomUUID();
    const log = transcript({ cwd: product.project, sessionId }).prompt(prompt).title(title).reply();
    log.prompt('That is all for today, so leave the rest until tomorrow.').reply();
    log.appendTo(product.transcriptPath(sessionId));
    return sessionId;
  }
  const run = (sessionId, pid, cwd = product.project) =>
    product.write(join(product.configDir, 'sessions', `${pid}.json`), JSON.stringify({ pid, sessionId, cwd }));
  const arrive = (pid, arrival = {}) =>
    takeRestore(
      { ...setup, env: pid ? { CLAUDE_PID: String(pid) } : {} },
      { sessionId: randomUUID(), project: product.project, isCleared: true, ...arrival },
    );
  const take = async (pid = 1, arrival = {}) => (await arrive(pid, arrival)).taken?.handoff;
  const say = async (...args) => (await product.call(args)).stderr;
  const waiting = () => restoresWaitingIn(setup, product.project);

  beforeEach(async () => {
    product = installProduct();
    setup = await product.setup();
    await product.call(['guard', 'on']);
    a = begin('Invoices', 'Build the invoice export. Never touch the vendor folder.');
    b = begin('Login', 'Fix the login check. Never log a password.');
  });

  it('goes to every hook of one session, and to no other that starts at the same time', async () => {
    await say('handoff', a);
    const hooksOf = (sessionId) => Promise.all([1, 2, 3, 4].map(async () => !!(await take(1, { sessionId }))));
    const results = await Promise.all(['one', 'other'].map(hooksOf));
    assert.deepEqual(results.sort(), [Array(4).fill(false), Array(4).fill(true)]);
  });

  it("is kept for its own session's process, beside another session's", async () => {
    run(a, PID_A);
    run(b, PID_B);
    assert.match(await say('handoff', a), /Run \/clear in “Invoices”/);
    assert.match(await say('handoff', b), /Run \/clear in “Login”/);
    assert.deepEqual([await take(1), await take(PID_A, { isCleared: false })], [undefined, undefined]);
    assert.match(await take(PID_B), /Never log a password/);
    // A version that does not name its process.
    assert.match(await take(null), /vendor folder/);
  });

  it("goes to the project's only running session, and never to another project's", async () => {
    run(b, PID_B, product.root);
    assert.match(await say('handoff', a), /Start Claude Code in project within an hour/);
    assert.equal(await take(PID_B, { project: product.root }), undefined);
    run(b, PID_B);
    assert.match(await say('handoff', a), /Run \/clear in “Login”.*from “Invoices”/);
    assert.match(await take(PID_B), /vendor folder/);
    assert.deepEqual(await waiting(), []);
  });

  it('waits for none of several running sessions until one is named', async () => {
    run(b, PID_B);
    run('cccc', PID_A);
    assert.match(await say('handoff', a), new RegExp(`Several sessions.*--to.*${b} “Login”`));
    assert.match(await say('handoff', a, '--to', 'zz'), /--to needs/);
    assert.deepEqual(await waiting(), []);
    await say('snapshots', 'restore', 'current', '--to', b.slice(0, 8));
    assert.equal(await take(PID_A), undefined);
    assert.match(await take(PID_B), /vendor folder/);
  });

  it('passes by a session that was running and was not chosen, once its receiver has ended', async () => {
    run(a, PID_A);
    run(b, PID_B);
    await say('handoff', a);
    const file = join(product.stateFolder, 'restores', `waiting-${PID_A}.json`);
    product.write(file, product.read(file).replace(`"pid": ${PID_A}`, '"pid": 2147483000'));
    assert.equal(await take(PID_B), undefined);
    assert.match(await take(1, { isCleared: false }), /vendor folder/);
  });

  it('waits for its branch, and a session on another is only told', async () => {
    git(commitAll(product.project), 'switch', '-qc', 'tax');
    assert.match(await say('handoff', a), /on the branch main/);
    const { taken, onOtherBranch } = await arrive(1);
    assert.deepEqual([taken, onOtherBranch.branch], [undefined, 'main']);
    git(product.project, 'switch', '-q', 'main');
    assert.match(await take(), /vendor folder/);
  });

  it('stays in its project, however that is reached', async () => {
    await say('handoff', a);
    assert.equal(await take(1, { project: product.root }), undefined);
    symlinkSync(product.project, join(product.root, 'link'));
    assert.match(await take(1, { project: join(product.root, 'link') }), /vendor folder/);
  });

  for (const isSavedOver of [false, true])
    it(`takes in a correction to the restored current.md${isSavedOver ? ', also after a later save' : ''}`, async () => {
      await say('snapshots', 'save', a);
      await say('snapshots', 'restore', product.snapshots()[0]);
      product.write(CURRENT, `\ufeff${product.read(CURRENT).replaceAll('vendor', 'legacy').replaceAll('\n', '\r\n')}`);
      if (isSavedOver) await say('snapshots', 'save', b);
      const handoff = await take();
      assert.match(handoff, /Never touch the legacy folder[^]*corrected these lines[^]*last message/);
      assert.doesNotMatch(handoff, /vendor|password/);
    });

  it("takes in a correction to another tool's snapshot, but not that tool's next one", async () => {
    const notes =
      '# Snapshot\n- Original Request: add a page of prices to the shop\n## Key Decisions\n- Prices in euros';
    const restoreThenWrite = async (text) => {
      product.write('.aura/snapshots/notes.md', notes);
      await say('snapshots', 'restore', 'notes');
      product.write(CURRENT, text);
      return take();
    };
    assert.match(await restoreThenWrite(notes.replace('euros', 'pounds')), /Prices in pounds/);
    assert.match(await restoreThenWrite('# Snapshot\n- Original Request: drop old tables'), /Prices in euros/);
  });

  it('says what happened while it waited: a later message, and another branch', async () => {
    commitAll(product.project);
    run(a, PID_A);
    await say('handoff', a);
    const later = transcript({ cwd: product.project, sessionId: randomUUID() }).at(Date.now() + 1000);
    later.prompt('Drop CSV altogether, we export PDF only.').reply().appendTo(product.transcriptPath(a));
    git(product.project, 'switch', '-c', 'pdf');
    assert.match(
      await take(PID_A),
      /went on after this was written.*“Drop CSV altogether.*\n.*another branch, `pdf`\.\n\nConfirm the goal/,
    );
    await say('handoff', b);
    assert.doesNotMatch(await take(PID_A), /went on after this/);
  });

  it("tells the project's changes as they are on delivery", async () => {
    commitAll(product.project);
    git(product.project, 'switch', '-c', 'hotfix');
    git(product.project, 'commit', '--allow-empty', '-m', 'Mend the hotfix');
    run(a, PID_A);
    assert.match((await product.call(['handoff', a])).stdout, /another branch, `hotfix`[^]*Mend the hotfix/);
    git(product.project, 'switch', 'main');
    assert.doesNotMatch(await take(PID_A), /hotfix/);
    await say('handoff', a);
    git(product.project, 'commit', '--allow-empty', '-m', 'Rename the tax column');
    assert.match(await take(PID_A), /Rename the tax column/);
  });

  it('ends when it is cancelled, or its snapshot is deleted', async () => {
    await say('handoff', a);
    await removeRestore(setup.state, (await waiting())[0].name);
    assert.deepEqual([await waiting(), await take()], [[], undefined]);
    await say('handoff', a);
    rmSync((await waiting())[0].snapshotPath);
    assert.deepEqual([await waiting(), await take()], [[], undefined]);
  });

  it('lapses after an hour', async () => {
    await say('handoff', a);
    const [{ expires }] = await waiting();
    assert.equal(Math.round((expires.getTime() - Date.now()) / 60_000), 60);
    const file = join(product.stateFolder, 'restores', readdirSync(join(product.stateFolder, 'restores'))[0]);
    product.write(file, product.read(file).replace(expires.toISOString(), new Date(Date.now() - 1).toISOString()));
    assert.deepEqual([await waiting(), await take()], [[], undefined]);
  });

  it('is not promised by a guard whose hooks are switched off', async () => {
    product.write(join(product.configDir, 'settings.json'), '{ "disableAllHooks": true }');
    assert.match(await say('handoff', a), /paste the hand-off/);
    assert.deepEqual(await waiting(), []);
  });
});
