import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { rewriteSnapshot } from '../../../src/session/rewrite-snapshot';
import { filesOf, findSnapshot, listSnapshots } from '../../../src/snapshots/catalog';
import { localSummaryPath } from '../../../src/snapshots/names';
import { put } from '../../support/folder';
import { workplace } from '../../support/session';
import { textsIn } from '../../support/summary';

const [RULE, MINE, NOTED] = ['Never use a global cache.', 'Invoices stay in euros.', 'Tokens last an hour.'];
const read = (path) => readFileSync(path, 'utf8');

describe("rewriting a compaction's snapshot", () => {
  let place, work, path, current;
  beforeEach(async () => {
    place = workplace();
    work = place.open();
    work.log.prompt('Fix the login check.').reply().prompt(RULE).reply();
    ({ path } = await work.save('pre-compact'));
    current = join(place.project, '.aura/snapshots/current.md');
  });
  const rewrite = async (line = NOTED) =>
    rewriteSnapshot(place.state, path, (await work.summary()).markdown.replace(`“${RULE}”`, `$&\n  - ${line}`));

  it('changes it and current.md, keeps each earlier text, and adds no snapshot', async () => {
    const texts = [read(path)];
    await rewrite('A first note.');
    texts.push(read(path));
    await rewrite();
    assert.deepEqual([read(path).includes(NOTED), read(current)], [true, read(path)]);
    const [, ...kept] = await filesOf(await findSnapshot(place.project, basename(path)));
    assert.deepEqual([kept[0], kept.map(read)], [localSummaryPath(path), texts]);
    assert.equal((await work.save()).backup, undefined);
    assert.equal((await listSnapshots(place.project)).length, 3);
  });

  it("leaves another session's current.md alone", async () => {
    const other = await place.openIn(place.project, 'Tune the importer.').save();
    await rewrite();
    assert.deepEqual([read(path).includes(NOTED), read(current)], [true, read(other.path)]);
  });

  it("keeps the user's edit of current.md, and takes none of the new text for an edit", async () => {
    const edited = read(put(current, read(current).replace(`“${RULE}”`, `$&\n  - ${MINE}`)));
    await rewrite();
    assert.ok((await listSnapshots(place.project)).some((one) => read(one.path) === edited));
    await work.save();
    const texts = textsIn((await work.summary()).summary, 'decisions');
    assert.deepEqual(texts.sort(), [MINE, `“${RULE}”`]);
  });

  it('does not bring back one that was deleted', async () => {
    rmSync(path);
    assert.deepEqual([await rewrite(), existsSync(path), read(current).includes(NOTED)], [false, false, false]);
  });
});
