import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { restoreSnapshot } from '../../../src/session/handoff';
import { saveSnapshot } from '../../../src/session/save';
import { takeSaveNotices } from '../../../src/session/save-notices';
import { Session } from '../../../src/session/session';
import { pin } from '../../../src/session/user-edits';
import { findSnapshot, listSnapshots } from '../../../src/snapshots/catalog';
import { put, temporaryFolder } from '../../support/folder';
import { commitAll } from '../../support/repository';
import { workplace } from '../../support/session';
import { SESSION_ID } from '../../support/transcript';

describe('saving a session', () => {
  let place, log, save, status, summary, session;
  beforeEach(() => {
    place = workplace();
    ({ log, save, status, summary, session } = place.open());
    log.prompt('Fix the login check. Never use a global cache.').edit('src/auth.ts').calls(15).reply();
  });
  const count = async () => (await listSnapshots(place.project)).length - 1;
  const current = () => join(place.project, '.aura/snapshots/current.md');
  const notices = () => takeSaveNotices(place.state, session);

  it('records the session, trigger, level, metrics and reach', async () => {
    await save('handoff');
    const { time, ...facts } = (await findSnapshot(place.project, 'current')).facts;
    assert.ok(Date.parse(time) <= Date.now());
    assert.deepEqual(facts, {
      session: SESSION_ID,
      title: 'Fix the login check.',
      trigger: 'handoff',
      level: 'yellow',
      branch: 'main',
      metrics: { toolCalls: 16, exchanges: 1, rereads: 0, topics: 1, longOutputs: 0, context: 20_000 },
      reach: Buffer.byteLength(log.text()) - Buffer.byteLength(log.text(log.records.length - 1)),
    });
  });

  it('makes one snapshot when the command runs twice and then the hook', async () => {
    const paths = [(await save('compact')).path, (await save('compact')).path, (await save('pre-compact')).path];
    assert.deepEqual([new Set(paths).size, await count()], [1, 1]);
  });

  it("keeps the command's refined text when the hook saves, unless something was pinned since", async () => {
    const refined = (await summary()).markdown.replace('global cache.', 'global cache. It leaked between users.');
    await saveSnapshot(await status(), place.setup, refined, 'compact');
    assert.match(readFileSync((await save('pre-compact')).path, 'utf8'), /It leaked/);
    await pin(place.state, session, 'decisions', 'Sessions last an hour.');
    assert.match(readFileSync((await save('pre-compact')).path, 'utf8'), /Sessions last an hour/);
  });

  it('makes one for each compaction, and for each plain save', async () => {
    await save('auto-compact');
    log.compaction();
    for (const trigger of ['auto-compact', 'save', 'save']) await save(trigger);
    assert.equal(await count(), 4);
  });

  it('makes another if the work went on after the command', async () => {
    await save('compact');
    log.prompt('Always hash passwords with argon2.').reply();
    assert.match(readFileSync((await save('pre-compact')).path, 'utf8'), /argon2/);
  });

  it("makes another if the command's snapshot was deleted", async () => {
    rmSync((await save('compact')).path);
    assert.match(readFileSync((await save('pre-compact')).path, 'utf8'), /global cache/);
  });

  for (const [what, change] of Object.entries({
    'another was restored': async () => {
      put(join(place.project, '.aura/snapshots/notes.md'), 'Older notes');
      await restoreSnapshot(await findSnapshot(place.project, 'notes'), place.setup);
    },
    'current.md was deleted': () => rmSync(current()),
    'another session saved': () => place.openIn(place.project, 'Tune the importer.').save(),
  })) {
    it(`makes the compaction's snapshot current again after ${what}`, async () => {
      const { path } = await save('compact');
      await change();
      assert.equal((await save('compact')).path, path);
      assert.equal(readFileSync(current(), 'utf8'), readFileSync(path, 'utf8'));
    });
  }

  it("makes another if the command's snapshot was emptied", async () => {
    put((await save('compact')).path, '');
    await save('compact');
    assert.match(readFileSync(current(), 'utf8'), /global cache/);
  });

  it('saves a session that was resumed from another folder in its own project, unless that is gone', async () => {
    const elsewhere = temporaryFolder();
    const resumed = { ...(await status()), session: new Session(session.id, session.path, elsewhere) };
    await saveSnapshot(resumed, place.setup, 'Text', 'pre-compact');
    assert.deepEqual([await count(), readdirSync(elsewhere)], [1, []]);
    rmSync(place.project, { recursive: true });
    await saveSnapshot(resumed, place.setup, 'Text', 'pre-compact');
    assert.deepEqual([existsSync(place.project), readdirSync(elsewhere)], [false, ['.aura']]);
  });

  it('does not bring back a project folder that was removed', async () => {
    rmSync(place.project, { recursive: true });
    await assert.rejects(save(), { message: `Cannot write ${place.project}: it does not exist.` });
    assert.equal(existsSync(place.project), false);
  });

  it('has it said once that it cannot save, and again if that happens anew', async () => {
    const aura = join(place.project, '.aura');
    const failToSave = async () => (put(aura, 'In the way'), await assert.rejects(save()), notices());
    assert.match(String(await failToSave()), /^Context Guard saved no snapshot\. Cannot write .*snapshots: a file/);
    assert.deepEqual(await failToSave(), []);
    rmSync(aura);
    await save();
    assert.deepEqual(await notices(), []);
    rmSync(aura, { recursive: true });
    assert.equal((await failToSave()).length, 1);
  });

  it('gives the notice of a tracked current.md to one asker, for each project', async () => {
    const twin = join(temporaryFolder(), 'a', '같은 긴 폴더 이름'.repeat(8));
    for (const project of [place.project, twin]) {
      put(join(project, '.aura/snapshots/current.md'), 'Ours');
      const work = place.openIn(commitAll(project));
      await work.save();
      const told = await Promise.all([1, 2].map(() => takeSaveNotices(place.state, work.session)));
      await work.save();
      assert.match(
        String([...told.flat(), ...(await takeSaveNotices(place.state, work.session))]),
        /^current.md is tracked[^.]*\. Untrack[^.]*\.$/,
      );
    }
  });

  it('writes no secret', async () => {
    log.prompt('Always run the login tests with DB_PASSWORD=swordfish set.').reply();
    assert.match(readFileSync((await save()).path, 'utf8'), /^(?![^]*swordfish)[^]*DB_PASSWORD=\[REDACTED\]/);
  });

  it('succeeds, and says so, when the shared state cannot be written', async () => {
    put(place.state.folder, 'A file in the way');
    const { stateError } = await save();
    assert.match(stateError.message, /^Cannot write /);
    assert.equal(await count(), 1);
  });
});
