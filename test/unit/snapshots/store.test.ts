import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSnapshot } from '../../../src/snapshots/catalog';
import { formatSnapshot } from '../../../src/snapshots/format';
import { SnapshotStore } from '../../../src/snapshots/store';
import { put, temporaryFile, temporaryFolder } from '../../support/folder';
import { commitAll, git } from '../../support/repository';

const TIME = new Date(2025, 0, 15, 14, 30, 22);
const NAME = 'SNAPSHOT-20250115-143022';
const content = (text) => formatSnapshot({ session: 's', time: TIME.toISOString() }, text);
const read = (path) => readFileSync(path, 'utf8');

describe('the snapshot store', () => {
  let project, store, current;
  beforeEach(() => {
    project = temporaryFolder();
    store = new SnapshotStore(project);
    current = join(project, '.aura/snapshots/current.md');
  });
  const save = (text) => store.save(content(text), TIME);
  const openToOthers = () =>
    ['', ...readdirSync(store.folder, { recursive: true, encoding: 'utf8' })].filter(
      (name) => statSync(join(store.folder, name)).mode & 0o077,
    );

  it('names a snapshot by local time, numbers a clash, and makes the newest current', async () => {
    for (const text of ['one', 'two', 'three']) await save(text);
    assert.deepEqual(readdirSync(store.folder).sort(), [
      '.gitignore',
      `${NAME}-2.md`,
      `${NAME}-3.md`,
      `${NAME}.md`,
      'current.md',
    ]);
    assert.deepEqual([read(join(store.folder, `${NAME}.md`)), read(current)], [content('one'), content('three')]);
  });

  const uncopied = {
    'a person edited': async () => (await save('one'), put(current, `${content('one')}My note\n`)),
    'another tool wrote, in any encoding': () => put(current, Buffer.from([0xff, 0xfe, 0x41, 0x00, 0xe9])),
    'has lost its copy': async () => rmSync((await save('one')).path),
    'is over 5 MiB': () => put(current, 'x'.repeat(6 * 2 ** 20)),
  };
  for (const [what, prepare] of Object.entries(uncopied)) {
    it(`keeps a current.md that ${what}`, async () => {
      await prepare();
      const before = readFileSync(current);
      const { backup } = await save('two');
      assert.match(basename(backup), /^SNAPSHOT-\d{8}-\d{6}(-\d)?\.md$/);
      assert.ok(readFileSync(backup).equals(before));
    });
  }

  it('restores a snapshot, and backs up only what has no copy', async () => {
    const { path } = await save('one');
    const foreign = put(join(store.folder, 'SNAPSHOT-20240101-000000.md'), 'No front matter');
    put(current, 'My notes');
    assert.equal(read((await store.makeCurrent(foreign)).backup), 'My notes');
    assert.equal((await store.makeCurrent(path)).backup, undefined);
    assert.equal(read(current), content('one'));
  });

  it('dates a backup by when it was made, not by its text or its last edit', async () => {
    const { path } = await save('one');
    utimesSync(put(current, `${content('one')}My note\n`), TIME, TIME);
    const began = Date.now();
    const { time } = await readSnapshot(project, basename((await store.makeCurrent(path)).backup));
    assert.ok(time.getTime() > began - 1000);
  });

  it('lets only the owner read what it writes', async function () {
    if (process.platform === 'win32') this.skip();
    const { path } = await save('one');
    put(current, 'My notes');
    await store.rewrite(path, content('two'), { andCurrent: true });
    await store.saveClaudeSummary(path, 'Summary');
    assert.deepEqual(openToOthers(), []);
  });

  it('closes to others what an earlier release left open', async function () {
    if (process.platform === 'win32') this.skip();
    for (const name of ['current.md', `${NAME}.md`, `claude/${NAME}.md`])
      chmodSync(put(join(store.folder, name), 'x'), 0o644);
    for (const name of ['', 'claude']) chmodSync(join(store.folder, name), 0o755);
    await save('one');
    assert.deepEqual(openToOthers(), []);
  });

  it('writes no new text into a snapshot that git tracks', async () => {
    const { path } = await save('one');
    git(project, 'init');
    git(project, 'add', '--force', path);
    await assert.rejects(store.rewrite(path, content('two'), { andCurrent: true }), /is tracked by git/);
    assert.equal(read(path), content('one'));
  });

  it('names a current.md that is a named pipe, and does not wait for it', async function () {
    if (process.platform === 'win32') this.skip();
    mkdirSync(store.folder, { recursive: true });
    execFileSync('mkfifo', [current]);
    await assert.rejects(save('one'), { message: `${current} is not a file.` });
  });

  it('keeps its files out of git', async () => {
    git(project, 'init');
    await save('one');
    assert.equal(git(project, 'status', '--porcelain'), '');
  });

  it('leaves a tracked current.md alone, and still saves', async () => {
    put(current, 'Shared with the team');
    commitAll(project);
    const { path, isCurrentTracked } = await save('one');
    assert.deepEqual([isCurrentTracked, (await store.makeCurrent(path)).isCurrentTracked], [true, true]);
    assert.deepEqual([read(current), read(path)], ['Shared with the team', content('one')]);
  });

  it('does not write through a symbolic link', async () => {
    const outside = temporaryFile('Not ours');
    mkdirSync(store.folder, { recursive: true });
    symlinkSync(outside, current);
    await save('one');
    assert.deepEqual([read(outside), read(current)], ['Not ours', content('one')]);
  });

  it('names the folder and the cause if it cannot write', async () => {
    const blocker = put(join(project, '.aura'), 'A file');
    await assert.rejects(save('one'), {
      message: `Cannot write ${store.folder}: a file stands where a folder should be.`,
    });
    assert.equal(read(blocker), 'A file');
  });
});
