import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import fs, { mkdirSync, renameSync, rmSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import promises from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import { Listing } from '../../../src/following/listing';
import { Monitor } from '../../../src/following/monitor';
import { Session } from '../../../src/session/session';
import { loadSetup } from '../../../src/session/setup';
import { glanceAt } from '../../../src/session/glance';
import { claimNotice } from '../../../src/state/notices';
import { createSandbox } from '../../rig/sandbox';
import { until } from '../../rig/until';
import { transcript } from '../../support/transcript';

describe('following the sessions of a window', () => {
  let sandbox, setup, monitors: Monitor[];

  beforeEach(async () => {
    sandbox = createSandbox();
    setup = await loadSetup(sandbox.env);
    monitors = [];
  });
  afterEach(() => {
    mock.restoreAll();
    for (const monitor of monitors) monitor.dispose();
    sandbox.remove();
  });

  async function open(folders = [sandbox.project], terminalPids = []) {
    const monitor = new Monitor(() => setup, {
      folders: () => folders,
      runsInTerminal: async (pid) => terminalPids.includes(pid),
    });
    monitors.push(monitor);
    const milestone = [];
    monitor.on('milestone', (_, kind) => milestone.push(kind)).on('failed', (error) => milestone.push(error));
    await monitor.scan();
    const calls = (path) => monitor.followerOf(path)?.status?.health.counts[0].value;
    return { monitor, milestone, calls, ids: () => monitor.followers.map(({ session }) => session.id) };
  }

  function begin(calls = 1, { cwd = sandbox.project, fields = {} } = {}) {
    const id = randomUUID();
    const session = transcript({ cwd, sessionId: id }).prompt('Fix the parser', fields).calls(calls).reply();
    return { id, session, file: session.appendTo(sandbox.transcriptPath(id, cwd)) };
  }

  const register = (sessionId, fields = {}) =>
    sandbox.write(
      join(sandbox.configDir, `sessions/${process.pid}.json`),
      JSON.stringify({ pid: process.pid, sessionId, cwd: sandbox.project, entrypoint: 'cli', ...fields }),
    );

  it('tells of a turn that ends while it watches, once, and not of one that ended before', async () => {
    const { session, file } = begin();
    const { milestone, calls, monitor } = await open();
    await until(() => calls(file) === 1);
    assert.deepEqual(milestone, []);

    session.prompt('Go on').calls(1).appendTo(file);
    await until(() => calls(file) === 2);
    assert.deepEqual(milestone, ['prompt']);
    session.reply().record({ type: 'system', subtype: 'turn_duration' }).appendTo(file);
    await until(() => milestone.length > 1);
    await monitor.followerOf(file).refresh();
    assert.deepEqual(milestone, ['prompt', 'turnEnd']);
  });

  it('names a session with no title by its first prompt, redacted, also after a compaction', async () => {
    const id = randomUUID();
    const session = transcript({ cwd: sandbox.project, sessionId: id })
      .prompt(`Sync the shop with shpat_${'a1'.repeat(16)}`)
      .reply();
    const file = session.compaction().prompt('Go on').reply().appendTo(sandbox.transcriptPath(id));
    const { monitor } = await open();
    assert.equal(await until(() => monitor.followerOf(file).status?.title), 'Sync the shop with [REDACTED]');
  });

  it('names a replaced transcript by its own first prompt', async () => {
    const id = randomUUID();
    const file = sandbox.transcriptPath(id);
    const write = (prompt) =>
      sandbox.write(file, transcript({ cwd: sandbox.project, sessionId: id }).prompt(prompt).reply().text());
    write('Sync the shop');
    const { monitor } = await open();
    await until(() => monitor.followerOf(file).status?.title === 'Sync the shop');
    write('Tune the importer');
    assert.equal((await monitor.followerOf(file).refresh()).status.title, 'Tune the importer');
  });

  it('finds a config folder that appears later', async () => {
    rmSync(sandbox.configDir, { recursive: true });
    const { monitor, calls } = await open();
    const { file } = begin(3);
    await monitor.scan();
    await until(() => calls(file) === 3);
  });

  it('finds the sessions of a project that is opened through a link', async () => {
    const { id } = begin();
    symlinkSync(sandbox.project, join(sandbox.root, 'link'));
    assert.deepEqual((await open([join(sandbox.root, 'link')])).ids(), [id]);
  });

  it("finds a worktree's sessions and those of a second root, but not a neighbour's", async () => {
    const [worktree, second] = [join(sandbox.root, 'feature'), join(sandbox.root, 'second')];
    sandbox.write('.git/worktrees/feature/gitdir', `${worktree}/.git\n`);
    const wanted = [begin(1, { cwd: worktree }).id, begin(1, { cwd: second }).id];
    begin(1, { cwd: `${sandbox.project}-old` });
    const { monitor } = await open([sandbox.project, second]);
    const { sessions } = await new Listing(monitor, () => setup).first(10);
    assert.deepEqual(sessions.map(({ session }) => session.id).sort(), wanted.sort());
  });

  it('starts again on a transcript that is truncated or replaced, and tells no old milestone', async () => {
    const { file } = begin(9);
    const { calls, milestone, monitor } = await open();
    await until(() => calls(file) === 9);
    writeFileSync(`${file}.new`, transcript({ cwd: sandbox.project }).prompt('Other').calls(2).reply().text());
    renameSync(`${file}.new`, file);
    await until(() => calls(file) === 2);
    assert.deepEqual(milestone, []);
    truncateSync(file);
    await monitor.scan();
    await until(() => calls(file) === undefined);
  });

  it('does not announce the old compaction that a fork brings along, but does the next', async () => {
    const { milestone, calls } = await open();
    const id = randomUUID();
    const fork = transcript({ cwd: sandbox.project, sessionId: id }).prompt('Fix the parser').reply().compaction();
    fork.prompt('Go on', { timestamp: '2030-01-01T00:00:00.000Z' }).calls(3).reply();
    const file = fork.appendTo(sandbox.transcriptPath(id));
    await until(() => calls(file) === 3);
    assert.deepEqual(milestone, ['prompt', 'turnEnd']);
    fork.compaction().appendTo(file);
    await until(() => milestone.includes('compaction'));
  });

  it('finds an older session that goes on, when the system is out of watchers', async () => {
    const [older, latest] = [begin(), begin()];
    utimesSync(older.file, 1e9, 1e9);
    mock.method(fs, 'watch', () => assert.fail('ENOSPC'));
    const { monitor, ids } = await open();
    assert.deepEqual(ids(), [latest.id]);
    older.session.prompt('Go on').appendTo(older.file);
    await monitor.scan();
    assert.ok(ids().includes(older.id));
  });

  it('lets go of a transcript that is deleted, and follows one that is moved', async () => {
    const [deleted, moved] = [begin(), randomUUID()];
    const { ids } = await open();
    rmSync(deleted.file);
    await until(() => ids().length === 0);
    renameSync(begin().file, sandbox.transcriptPath(moved));
    await until(() => ids().join() === moved);
  });

  it('follows a live session before it has a transcript, and its successor after /clear', async () => {
    const { monitor, ids } = await open();
    const [first, second] = [randomUUID(), randomUUID()];
    register(first);
    await until(() => monitor.followers[0]?.reading.kind === 'new');
    register(second);
    await until(() => ids().join() === second);
  });

  it('follows a live session into a folder that the user has named', async () => {
    const { monitor, calls, ids } = await open();
    const id = randomUUID();
    register(id);
    await until(() => monitor.followers[0]?.reading.kind === 'new');
    const session = transcript({ cwd: sandbox.project, sessionId: id }).prompt('Fix the parser').calls(2).reply();
    const file = session.appendTo(join(sandbox.configDir, 'projects/work', `${id}.jsonl`));
    await monitor.scan();
    await until(() => calls(file) === 2);
    assert.deepEqual(ids(), [id]);
  });

  it("follows a live session of another folder only if it runs in the window's terminal", async () => {
    const id = randomUUID();
    mkdirSync(join(sandbox.root, 'elsewhere'));
    register(id, { cwd: join(sandbox.root, 'elsewhere') });
    assert.deepEqual((await open()).ids(), []);
    assert.deepEqual((await open([], [process.pid])).ids(), [id]);
  });

  it('takes a transcript that holds only /clear for a new session', async () => {
    const sessionId = randomUUID();
    const cleared = transcript({ cwd: sandbox.project, sessionId }).prompt('<command-name>/clear</command-name>');
    const file = cleared.appendTo(sandbox.transcriptPath(sessionId));
    register(sessionId);
    const { monitor } = await open();
    assert.equal((await monitor.followerOf(file).refresh()).kind, 'new');
  });

  it("leaves a subfolder's session to that folder's own window, for as long as it is open", async () => {
    const cwd = join(sandbox.project, 'api');
    const { id, file } = begin(1, { cwd });
    register(id, { cwd });
    const [outer, inner] = [await open(), await open([cwd])];
    const isLeftBy = async ({ monitor }) => (await monitor.scan(), monitor.followerOf(file).belongsElsewhere);
    await until(() => isLeftBy(outer));
    assert.equal(await isLeftBy(inner), false);
    inner.monitor.dispose();
    await until(async () => !(await isLeftBy(outer)));
  });

  it('follows a claude -p run only while there is nothing else', async () => {
    const run = begin(1, { fields: { entrypoint: 'sdk-cli' } });
    const { ids } = await open();
    assert.deepEqual(ids(), [run.id]);
    const { id } = begin();
    begin(1, { fields: { entrypoint: 'sdk-cli' } });
    await until(() => ids().join() === id);
  });

  it('keeps what is known of a session that two callers begin to follow at once', async () => {
    const { monitor } = await open([]);
    const { id, file } = begin();
    const attend = async () => (await monitor.hold(new Session(id, file, sandbox.project))).follower.attendedAt++;
    await Promise.all([attend(), attend()]);
    assert.equal(monitor.followerOf(file).attendedAt, 2);
  });

  it('reads no transcript while nothing changes', async () => {
    const files = [begin(), begin(), begin()].map(({ file }) => file);
    const { monitor, calls } = await open();
    await until(() => files.some(calls));
    await monitor.scan();
    await monitor.followers[0].refresh();
    let reads = 0;
    monitor.on('read', () => reads++);
    const opening = mock.method(promises, 'open');
    const opened = () => opening.mock.calls.filter((call) => files.includes(call.arguments[0])).length;
    for (let scans = 0; scans < 3; scans++) await monitor.scan();
    assert.deepEqual([reads, opened(), monitor.followers.length], [0, 0, 1]);
    await monitor.followers[0].refresh();
    assert.equal(opened(), 1);
  });

  it('gives a notice to one of two windows on the same project', async () => {
    const { session, file } = begin();
    const windows = [await open(), await open()];
    session.prompt('Go on').calls(40).reply().appendTo(file);
    await until(() => windows.every(({ milestone }) => milestone.includes('turnEnd')));
    const claims = windows.map(({ monitor }) => {
      const { status } = monitor.followerOf(file);
      return claimNotice(setup, status.session.id, glanceAt(status));
    });
    assert.deepEqual((await Promise.all(claims)).sort(), [false, true]);
  });
});
