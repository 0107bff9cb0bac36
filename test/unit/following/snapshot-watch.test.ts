import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SnapshotWatch } from '../../../src/following/snapshot-watch';
import { until } from '../../rig/until';
import { put } from '../../support/folder';
import { workplace } from '../../support/session';
import { textsIn } from '../../support/summary';

const [RULE, MINE] = ['Never use a global cache.', 'Invoices stay in euros.'];

describe("watching a project's snapshots", () => {
  let place, work, watch, failures;
  const check = () => watch.check([place.project]);

  beforeEach(async () => {
    place = workplace();
    work = place.open();
    work.log.prompt('Fix the login check.').reply().prompt(RULE).reply();
    await work.save();
    failures = [];
    watch = new SnapshotWatch(
      () => place.setup,
      () => undefined,
      (error) => failures.push(error),
    );
    assert.deepEqual([await check(), await check()], [true, false]);
  });
  afterEach(() => watch.dispose());

  async function editCurrent() {
    const current = join(place.project, '.aura/snapshots/current.md');
    put(current, readFileSync(current, 'utf8').replace(`“${RULE}”`, MINE));
    await until(check);
  }

  it('stores an edit at once, so that it outlives the file', async () => {
    await editCurrent();
    watch.dispose();
    rmSync(join(place.project, '.aura'), { recursive: true });
    assert.deepEqual(textsIn((await work.summary()).summary, 'decisions'), [MINE]);
  });

  it('still tells of a change when the edit cannot be stored', async () => {
    symlinkSync('edits', place.state.pathOf(['edits']));
    await editCurrent();
    assert.match(String(failures), /edits/);
  });
});
