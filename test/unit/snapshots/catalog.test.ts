import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findSnapshot, listSnapshots, markdownOf, summaryOf, wasMadeBefore } from '../../../src/snapshots/catalog';
import { formatSnapshot } from '../../../src/snapshots/format';
import { snapshotName, snapshotsFolder } from '../../../src/snapshots/names';
import { put, temporaryFolder } from '../../support/folder';
import { sectionsOf } from '../../support/summary';

const AURAKIT = `# AuraKit Snapshot
# Written before a compaction
<!-- a template's comment -->
- Timestamp: 2026-01-15T14:30:00Z (compact backup)
- Mode: 대기
- Original Request: 로그인 페이지 추가
- Plan: 4 files total

---
## Key Decisions
Keep the token in a cookie
## Completed
- [x] src/login.ts
## Last Verification
- Build: Pass
## Remaining
- [ ] src/middleware.ts
## Next Action
- Write the middleware
`;

function projectWith(files) {
  const project = temporaryFolder();
  for (const [name, content] of Object.entries(files)) put(join(snapshotsFolder(project), name), content);
  return project;
}

describe('the list of snapshots', () => {
  it('is empty without the folder', async () => assert.deepEqual(await listSnapshots(temporaryFolder()), []));

  it('has the current one first, then the newest, and only Markdown files', async () => {
    const dated = ['-10', '-2', ''].map((clash) => `SNAPSHOT-20250115-143022${clash}.md`);
    const names = ['current.md', 'recovery.md', ...dated, 'SNAPSHOT-20240101-000000.md'];
    const project = projectWith(Object.fromEntries([...names, '.gitignore', '.1.tmp'].map((name) => [name, 'x'])));
    mkdirSync(join(snapshotsFolder(project), 'folder.md'));
    assert.deepEqual(
      (await listSnapshots(project)).map(({ name }) => name),
      names,
    );
  });

  it("reads AuraKit's files into the sections", async () => {
    const [snapshot] = await listSnapshots(projectWith({ 'SNAPSHOT-20260115-150000.md': AURAKIT }));
    const { goal, decisions, done, pending } = sectionsOf({ summary: summaryOf(snapshot), markdown: '' });
    assert.deepEqual([goal, snapshot.time], ['로그인 페이지 추가', new Date('2026-01-15T14:30:00Z')]);
    assert.deepEqual(
      [decisions, done, pending],
      [['Keep the token in a cookie'], ['src/login.ts'], ['src/middleware.ts', 'Write the middleware']],
    );
  });

  const NAMED = new Date(2026, 0, 15, 15);
  for (const [line, time] of Object.entries({
    '- Timestamp: 2026-01-10T14:30:00.250Z': new Date('2026-01-10T14:30:00.250Z'),
    '* **timestamp:** 2026-01-10T14:30:00+09:00\r': new Date('2026-01-10T05:30:00Z'),
    'Timestamp: 2026-01-10 14:30 UTC': new Date('2026-01-10T14:30:00Z'),
    '- Timestamp: 2026-01-10 14:30:00': new Date(2026, 0, 10, 14, 30),
    '- Timestamp: 2026-01-10': new Date(2026, 0, 10),
    '- Timestamp: [ISO 8601]': NAMED,
    '- Timestamp: 2026-13-45T99:00:00Z': NAMED,
    '- Store the timestamp: 2026-01-10T14:30:00Z': NAMED,
  })) {
    it(`dates a file with ${JSON.stringify(line)}`, async () => {
      const [snapshot] = await listSnapshots(projectWith({ [snapshotName(NAMED, 1)]: `# Snapshot\n${line}\n` }));
      assert.deepEqual(snapshot.time, time);
    });
  }

  it('dates a later copy by its name, but not a snapshot that was named in another time zone', async () => {
    const saved = new Date('2026-01-15T09:00:07.500Z');
    const [zoned, copied] = [5.5 * 3_600_000, 123_000].map((gap) => new Date(saved.getTime() - 500 + gap));
    const text = formatSnapshot({ session: 's', time: saved.toISOString() }, 'x');
    const project = projectWith({ [snapshotName(zoned, 1)]: text, [snapshotName(copied, 1)]: text });
    assert.deepEqual(
      (await listSnapshots(project)).map(({ time }) => time),
      [copied, saved],
    );
  });

  it('takes for old neither a new copy of old text, nor current.md, nor a file that someone named', async () => {
    const names = ['current.md', 'recovery.md', snapshotName(new Date(2026, 5, 1), 1), snapshotName(NAMED, 1)];
    const snapshots = await listSnapshots(projectWith(Object.fromEntries(names.map((name) => [name, AURAKIT]))));
    const old = snapshots.filter((snapshot) => wasMadeBefore(snapshot, new Date(2026, 3, 1).getTime()));
    assert.deepEqual(
      old.map(({ name }) => name),
      [snapshotName(NAMED, 1)],
    );
  });

  it('reads 5 MiB, and lists a larger file without reading it', async () => {
    const project = projectWith({ 'fits.md': 'x'.repeat(5 * 2 ** 20), 'over.md': 'x'.repeat(5 * 2 ** 20 + 1) });
    assert.equal((await listSnapshots(project)).length, 2);
    assert.equal(markdownOf(await findSnapshot(project, 'fits')).length, 5 * 2 ** 20);
    const over = await findSnapshot(project, 'over');
    assert.throws(() => markdownOf(over), /over\.md is over 5 MiB/);
  });

  it('names a file that is not UTF-8, instead of misreading it', async () => {
    const files = { 'wide.md': Buffer.from(AURAKIT, 'utf16le'), 'latin.md': Buffer.from('sesión', 'latin1') };
    const snapshots = await listSnapshots(projectWith(files));
    assert.equal(snapshots.length, 2);
    for (const snapshot of snapshots)
      assert.throws(() => markdownOf(snapshot), { message: `${snapshot.name} is not UTF-8 text.` });
  });

  it('names a folder that cannot be read, whether it is listed or searched', async () => {
    const project = temporaryFolder();
    symlinkSync('.aura', join(project, '.aura'));
    for (const read of [listSnapshots, findSnapshot])
      await assert.rejects(read(project, 'current'), { message: /^Cannot read .*snapshots: / });
  });

  it('finds a name with or without .md, in any case, and nothing outside the folder', async () => {
    const project = projectWith({ 'current.md': 'x', '../outside.md': 'x' });
    for (const name of ['current.md', 'CURRENT']) assert.equal((await findSnapshot(project, name)).name, 'current.md');
    await assert.rejects(findSnapshot(project, '../outside'), /There is no snapshot \.\.\/outside in /);
  });
});
