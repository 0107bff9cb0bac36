import assert from 'node:assert/strict';
import { readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { adoptReview, offerForReview } from '../../../src/session/review';
import { pin } from '../../../src/session/user-edits';
import { readReview, reviewDocumentPath } from '../../../src/state/reviews';
import { put } from '../../support/folder';
import { workplace } from '../../support/session';
import { transcript } from '../../support/transcript';

const [RULE, MINE] = ['Never use a global cache.', 'Invoices stay in euros.'];
const OTHER_ID = '99999999-2222-4333-8444-555555555555';
const decisionsOf = async ({ summary }) => (await summary()).summary.decisions.map(({ text }) => text);
const replaceIn = (path, from, to) => put(path, readFileSync(path, 'utf8').replace(from, to));

describe("the user's changes to a summary", () => {
  let place, work, current;
  beforeEach(() => {
    place = workplace();
    work = place.open();
    work.log.prompt('Fix the login check.').edit('src/auth.ts').reply().prompt(RULE).reply();
    current = join(place.project, '.aura/snapshots/current.md');
  });
  const otherSession = () => place.open(transcript({ sessionId: OTHER_ID, cwd: place.project }));
  const gitClean = () => rmSync(join(place.project, '.aura'), { recursive: true });

  const ways = {
    'current.md': async () => (await work.save(), replaceIn(current, RULE, MINE)),
    'the snapshot': async () => replaceIn((await work.save()).path, RULE, MINE),
    'a review': async () => {
      await offerForReview(await work.status(), place.setup, await work.summary());
      const review = await readReview(place.state, reviewDocumentPath(place.state, work.session.id));
      await adoptReview(review, place.setup, review.markdown.replace(RULE, MINE));
    },
  };
  for (const [where, change] of Object.entries(ways)) {
    it(`made in ${where} outlast saves, a compaction and git clean`, async () => {
      await change();
      assert.deepEqual(await decisionsOf(work), [MINE]);
      await work.save('auto-compact');
      work.log.compaction();
      await work.save();
      gitClean();
      assert.deepEqual(await decisionsOf(work), [MINE]);
    });

    it(`made in ${where} reach a fork of the session, and no other session`, async () => {
      await change();
      const stranger = place.open(transcript({ sessionId: 'stranger' }).prompt('Draw a logo.').reply());
      const fork = otherSession();
      fork.log.records.push(...work.log.records);
      fork.log.prompt('continue').reply();
      assert.deepEqual([await decisionsOf(fork), await decisionsOf(stranger)], [[MINE], []]);
    });
  }

  it('outlast another session saving over current.md', async () => {
    await ways['current.md']();
    const other = otherSession();
    other.log.prompt('Draw a logo.').reply();
    await other.save();
    assert.deepEqual([await decisionsOf(work), await decisionsOf(other)], [[MINE], []]);
  });

  it('include pins, which are redacted and can be deleted again', async () => {
    await pin(place.state, work.session, 'decisions', 'Log in with\nDB_PASSWORD=swordfish');
    assert.deepEqual(await decisionsOf(work), [RULE, 'Log in with DB_PASSWORD=[REDACTED]']);
    await work.save();
    replaceIn(current, /.*Log in with.*\n/, '');
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });

  it('are not taken from a file that came with the project', async () => {
    await work.save();
    put(current, `---\nsession: ${work.session.id}\ntime: '2020-01-01T00:00:00Z'\n---\n- **Decisions made:** ${MINE}`);
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });

  it('delete no line that is still there under a label which was changed', async () => {
    await work.save();
    replaceIn(current, 'Decisions made', 'Decisions taken (keep these)');
    replaceIn(current, 'Goal', 'Gaol');
    assert.deepEqual(await decisionsOf(work), [RULE]);
    assert.equal((await work.summary()).summary.goal, 'Fix the login check.');
  });

  it('do not hide a rule that the user says again, or a check that fails again', async () => {
    const pending = async () => (await work.summary()).summary.pending.filter(({ text }) => text.includes('npm test'));
    const fail = () => work.log.failedBash('npm test', 'Tests: 1 failed').reply();
    fail();
    await work.save();
    replaceIn(current, /.*(global cache|npm test).*\n/g, '');
    assert.deepEqual([await decisionsOf(work), await pending()], [[], []]);

    const known = work.log.records.length;
    work.log.prompt(RULE);
    fail();
    for (const record of work.log.records.slice(known)) record.timestamp = new Date(Date.now() + 1000).toISOString();
    assert.deepEqual([await decisionsOf(work), (await pending()).length], [[RULE], 1]);
  });

  it('win over a repetition that came between the save and the edit', async () => {
    await work.save();
    work.log.prompt(RULE, { timestamp: new Date(Date.now() + 1000).toISOString() }).reply();
    replaceIn(current, RULE, MINE);
    utimesSync(current, new Date(), new Date(Date.now() + 2000));
    assert.deepEqual(await decisionsOf(work), [MINE]);
  });

  it('are none if the file was emptied', async () => {
    await work.save();
    replaceIn(current, /## Session state[^]*/, '');
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });
});
