import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { goalOf } from '../../../src/document/summary';
import { setLanguage } from '../../../src/l10n/t';
import { adoptReview, offerForReview } from '../../../src/session/review';
import { Session } from '../../../src/session/session';
import { summarise } from '../../../src/session/summarise';
import { editsOf, pin, undoEdits } from '../../../src/session/user-edits';
import { batchName, writeEditBatch } from '../../../src/state/edit-log';
import { readReview, reviewDocumentPath } from '../../../src/state/reviews';
import { put } from '../../support/folder';
import { workplace } from '../../support/session';
import { notes, textsIn } from '../../support/summary';
import { transcript } from '../../support/transcript';

const [RULE, MINE] = ['“Never use a global cache.”', 'Invoices stay in euros.'];
const OTHER_ID = '99999999-2222-4333-8444-555555555555';
const decisionsOf = async ({ summary }) => textsIn((await summary()).summary, 'decisions');
const replaceIn = (path, from, to) => put(path, readFileSync(path, 'utf8').replace(from, to));

describe("the user's changes to a summary", () => {
  let place, work, current;
  beforeEach(() => {
    place = workplace();
    work = place.open();
    work.log.prompt('Fix the login check.').edit('src/auth.ts').reply().prompt(RULE.slice(1, -1)).reply();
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
    assert.equal(goalOf((await work.summary()).summary), 'Fix the login check.');
  });

  it('do not hide a rule that the user says again, or a check that fails again', async () => {
    const pending = async () =>
      textsIn((await work.summary()).summary, 'pending').filter((text) => text.includes('npm test'));
    const fail = () => work.log.failedBash('npm test', 'Tests: 1 failed').reply();
    fail();
    await work.save();
    replaceIn(current, /.*(global cache|npm test).*\n/g, '');
    assert.deepEqual([await decisionsOf(work), await pending()], [[], []]);

    const known = work.log.records.length;
    work.log.prompt(RULE.slice(1, -1));
    fail();
    for (const record of work.log.records.slice(known)) record.timestamp = new Date(Date.now() + 1000).toISOString();
    assert.deepEqual([await decisionsOf(work), (await pending()).length], [[RULE], 1]);
  });

  it('win over a repetition that came between the save and the edit', async () => {
    await work.save();
    work.log.prompt(RULE.slice(1, -1), { timestamp: new Date(Date.now() + 1000).toISOString() }).reply();
    replaceIn(current, RULE, MINE);
    utimesSync(current, new Date(), new Date(Date.now() + 2000));
    assert.deepEqual(await decisionsOf(work), [MINE]);
  });

  const review = async () => {
    await offerForReview(await work.status(), place.setup, await work.summary());
    return readReview(place.state, reviewDocumentPath(place.state, work.session.id));
  };

  it('are none where only a formatter has been, in a snapshot or in a review', async () => {
    const rule = '“Never import from __init__.py or *.gen and *.tmp files.”';
    work.log.prompt(rule.slice(1, -1)).reply();
    await work.save();
    const formatted = (text) => format(text, { parser: 'markdown' });
    put(current, await formatted(readFileSync(current, 'utf8')));
    assert.ok(readFileSync(current, 'utf8').includes(rule));
    const offered = await review();
    const mangled = await formatted(offered.markdown);
    assert.match(mangled, /\*\*init\*\*/);
    assert.ok((await adoptReview(offered, place.setup, mangled)).markdown.includes(rule));
    assert.deepEqual(await decisionsOf(work), [RULE, rule]);
  });

  it('are taken from a project that was renamed', async () => {
    await ways['current.md']();
    renameSync(place.project, `${place.project}-2`);
    const { summary } = await summarise(
      new Session(work.session.id, work.session.path, `${place.project}-2`),
      place.setup,
    );
    assert.deepEqual(textsIn(summary, 'decisions'), [MINE]);
  });

  it("reach a fork whose parent's transcript is gone, but not those made after the fork", async () => {
    await pin(place.state, work.session, 'decisions', MINE);
    const fork = otherSession();
    fork.log.records.push(...work.log.records);
    fork.written();
    const later = new Date(Date.now() + 60_000);
    await writeEditBatch(place.state, work.session.id, batchName(later, 'pin'), {
      transcript: '',
      added: [{ section: 'decisions', text: 'Later' }],
      removed: [],
    });
    assert.deepEqual(await decisionsOf(fork), [RULE, MINE]);
  });

  it('leave a reworded line in its place, as a pin', async () => {
    work.log.compaction({ summary: notes({ 'Decisions made': ['First is A', 'Second is B', 'Third is C'] }) });
    await work.save();
    replaceIn(current, 'Second is B', 'Second is Z');
    const { summary } = await work.summary();
    assert.deepEqual(textsIn(summary, 'decisions'), [RULE, 'First is A', 'Second is Z', 'Third is C']);
    assert.equal(summary.find(({ text }) => text === 'Second is Z').source, 'pin');
  });

  it('keep a second line under the goal, until a new task begins', async () => {
    await work.save();
    replaceIn(current, /(?<=\*\* )Fix the login check\.\n/, 'Fix the login.\n  - Also for admins.\n');
    work.log.prompt('Now make the login check faster too.').edit('src/auth.ts').reply();
    assert.equal(goalOf((await work.summary()).summary), 'Fix the login. Also for admins.');
    work.log.prompt('Write a script that resizes product photos.').write('resize.py').reply();
    assert.equal(goalOf((await work.summary()).summary), 'Write a script that resizes product photos.');
  });

  it('keep a deleted line out when the language changes', async () => {
    work.log.refused('Bash', { command: 'rm -rf data' }, 'We still need that data').reply();
    await work.save();
    replaceIn(current, /.*rm -rf data.*\n/, '');
    try {
      setLanguage('ko');
      assert.deepEqual(textsIn((await work.summary()).summary, 'doNotRepeat'), []);
    } finally {
      setLanguage('en');
    }
  });

  it("delete nothing when a review's text is replaced", async () => {
    await adoptReview(await review(), place.setup, '- **Goal:** Only this.');
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });

  it('are told when they delete every rule, and can be undone', async () => {
    const offered = await review();
    const { deletedOwn } = await adoptReview(offered, place.setup, offered.markdown.replace(/.*global cache.*\n/, ''));
    assert.deepEqual([deletedOwn, await decisionsOf(work)], [1, []]);
    await undoEdits(place.state, work.session, (await editsOf(place.state, work.session)).edits);
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });

  it('stay undone although the edited file is still there', async () => {
    await ways['current.md']();
    await undoEdits(place.state, work.session, (await editsOf(place.state, work.session)).edits);
    await work.save();
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });

  it('made elsewhere reach the text of a review that stayed open', async () => {
    await work.save();
    const offered = await review();
    await pin(place.state, work.session, 'decisions', MINE);
    replaceIn(current, RULE, `${RULE}\n  - Added in the file`);
    const { markdown } = await adoptReview(offered, place.setup, `${offered.markdown}\n\nA word of my own.`);
    for (const words of [RULE, MINE, 'Added in the file', 'A word of my own.'])
      assert.ok(markdown.includes(words), words);
  });

  it('are taken from an older text that was saved over current.md', async () => {
    await work.save();
    const older = readFileSync(current, 'utf8');
    work.log.prompt('go on').reply();
    await work.save();
    put(current, older.replace(RULE, MINE));
    assert.deepEqual(await decisionsOf(work), [MINE]);
  });

  it('are reported with the cause if the file cannot be read', async () => {
    await work.save();
    put(current, Buffer.from(readFileSync(current, 'utf8'), 'utf16le'));
    assert.match((await work.summary()).problems.join(), /edits in current\.md are not in the summary.*not UTF-8/);
  });

  it('are none if the file was emptied', async () => {
    await work.save();
    replaceIn(current, /## Session state[^]*/, '');
    assert.deepEqual(await decisionsOf(work), [RULE]);
  });
});
