import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { saveSnapshot } from '../../../src/session/save';
import { pin } from '../../../src/session/user-edits';
import { findSnapshot, listSnapshots } from '../../../src/snapshots/catalog';
import { put } from '../../support/folder';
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

  it('records the session, trigger, level, metrics and reach', async () => {
    await save('handoff');
    const { time, ...facts } = (await findSnapshot(place.project, 'current')).facts;
    assert.ok(Date.parse(time) <= Date.now());
    assert.deepEqual(facts, {
      session: SESSION_ID,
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
