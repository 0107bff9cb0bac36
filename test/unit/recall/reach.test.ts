import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mock } from 'node:test';
import { termsIn } from '../../../src/recall/query';
import { Project } from '../../../src/session/search/project';
import { Search } from '../../../src/session/search/search';
import { coverageText } from '../../../src/views/hits';
import { transcript } from '../../support/transcript';
import { recalling } from './recalling';

describe('where recall looks', () => {
  it("in the session that handed off to this one, and in the project's others only with --all", async () => {
    const { log, project, openIn, hits, recall } = recalling();
    const [parent, other] = ['Feed the walrus at noon.', 'Wash the walrus.'].map((goal) =>
      openIn(project, goal).written(),
    );
    log.hookContext(`That session: \`${parent.id}\`\n\n## Session state\n\n- **Goal:** Zoo`).prompt('Go on.');
    const sessionsOf = async (...args) => [...new Set((await hits(...args)).map(({ sessionId }) => sessionId))].sort();
    assert.deepEqual(await sessionsOf('walrus'), [parent.id]);
    assert.deepEqual(await sessionsOf('walrus', '--all'), [parent.id, other.id].sort());
    assert.ok((await recall('walrus')).includes(`line 1 · --session ${parent.id}`));
    assert.match(await recall('--line', '1', '--session', parent.id.slice(0, 8)), /at noon/);
  });

  it('in the part of its parent that a fork does not hold', async () => {
    const { log, open, project, texts } = recalling();
    const parent = transcript({ cwd: project, sessionId: randomUUID() }).prompt('Feed the walrus.').reply();
    parent.compaction();
    log.records.push(...parent.records.slice(2));
    open(parent.prompt('Sell the walrus.')).written();
    assert.deepEqual(await texts('walrus'), ['Feed the walrus.', 'Done.']);
  });

  it('in a snapshot whose transcript is gone, and says how far back it reached and what it could not read', async () => {
    const { log, project, openIn, recall } = recalling();
    log.prompt('Go on.');
    const old = openIn(project, 'Build the zoo. Never wake the walrus.');
    await old.save();
    rmSync(old.session.path);
    writeFileSync(join(project, '.aura/snapshots/broken.md'), Buffer.from([0xff, 0]));
    const errors = mock.method(console, 'error', () => {});
    const output = await recall('walrus', '--all').finally(() => errors.mock.restore());
    assert.deepEqual(errors.mock.calls[0].arguments, ['broken.md is not UTF-8 text.']);
    assert.match(output, /^── .* · SNAPSHOT-[\d-]+\.md\n.*Never wake the walrus/m);
    assert.match(output, /Sessions searched: 1\. Snapshots: 2\. The sessions go back to 2026-01-1.*not be read: 1\./);
  });

  it('newest first, and says how many sessions it left when it is stopped', async () => {
    const { project, setup, openIn } = recalling();
    const [older] = ['Old walrus.', 'New walrus.'].map((goal) => openIn(project, goal).written());
    utimesSync(older.path, 1, 1);
    const [search, stop] = [new Search(setup), new AbortController()];
    await search.addProject(new Project(setup, project), () => stop.abort(), stop.signal);
    assert.deepEqual(
      (await search.best(termsIn('walrus'), 5)).map(({ text }) => text),
      ['New walrus.'],
    );
    assert.match(coverageText(search.coverage), /^Sessions searched: 1\..* not searched: 1\.$/);
  });

  it('in no older session once 500 MB are read, and tells its progress', async () => {
    const { setup, project, openIn } = recalling();
    for (const goal of ['One walrus.', 'Two walruses.', 'Three walruses.']) openIn(project, goal).written();
    const large = new Project(setup, project);
    const files = await large.transcripts();
    mock.method(large, 'transcripts', async () => files.map((file) => ({ ...file, size: 300_000_000 })));
    const [search, progress] = [new Search(setup), []];
    await search.addProject(large, ({ sessions, unread }) => progress.push(`${sessions} read, ${unread} left`));
    assert.deepEqual(progress, ['0 read, 3 left', '1 read, 2 left']);
    assert.match(coverageText(search.coverage), /^Sessions searched: 2\..* not searched: 1\.$/);
  });

  it('run by Claude, in no other project, whatever names it', async () => {
    const { log, project, written, openIn, recall } = recalling();
    log.prompt('Go on.');
    const nested = join(project, 'vendor');
    mkdirSync(join(nested, '.git'), { recursive: true });
    for (const folder of [`${project}-two`, nested, join(dirname(project), 'other')]) {
      mkdirSync(folder, { recursive: true });
      const other = openIn(folder, 'The password is walrus.');
      await other.save();
      const { id, path } = other.session;
      const link = join(dirname(written().path), `${randomUUID()}.jsonl`);
      symlinkSync(path, link);
      for (const name of [id, id.slice(0, 4), path, link])
        for (const args of [['walrus'], ['walrus', '--all'], ['--line', '1']])
          await assert.rejects(recall(...args, '--session', name), /does not name one session of/);
    }
    assert.match(
      await recall('walrus', '--all'),
      /^Nothing in this project matches\. Sessions searched: 1\. Snapshots: 0/,
    );
  });
});
