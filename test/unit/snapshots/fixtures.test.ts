import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from '../../../src/document/headings';
import { takeRestore } from '../../../src/session/waiting-restore';
import { findSnapshot, markdownOf, summaryOf } from '../../../src/snapshots/catalog';
import { snapshotsFolder } from '../../../src/snapshots/names';
import { readCompacting } from '../../../src/state/compacting';
import { readEditBatches } from '../../../src/state/edit-log';
import { lastHookFailure } from '../../../src/state/hook-log';
import { readLastSnapshot } from '../../../src/state/last-snapshot';
import { claimNotice } from '../../../src/state/notices';
import { preferencesFrom, readPreferences } from '../../../src/state/preferences';
import { readReportedContext } from '../../../src/state/reported-context';
import { readReview, reviewDocumentPath } from '../../../src/state/reviews';
import { workplace } from '../../support/session';
import { textsIn } from '../../support/summary';

// These files are on people's disks. A change of format adds a folder beside this one, and never edits it.
const FIXTURES = join(__dirname, '../../fixtures/format-1');
const NAME = 'SNAPSHOT-20261225-135945.md';
const SESSION = '11111111-2222-4333-8444-555555555555';
const TIME = '2026-12-25T13:59:45.520Z';
const TRANSCRIPT = `/claude/projects/-project/${SESSION}.jsonl`;
const PATH = `/project/.aura/snapshots/${NAME}`;
const TEXT = '## Session state';

describe('files of format 1 are read whole', () => {
  let setup, state, snapshot;
  before(async () => {
    const place = workplace();
    cpSync(join(FIXTURES, 'context-guard'), place.state.folder, { recursive: true });
    cpSync(join(FIXTURES, NAME), join(snapshotsFolder(place.project), NAME));
    [setup, state, snapshot] = [place.setup, place.state, await findSnapshot(place.project, NAME)];
  });

  it('a snapshot', () => {
    assert.deepEqual(snapshot.facts, {
      session: SESSION,
      time: TIME,
      trigger: 'compact',
      level: 'green',
      branch: 'main',
      reach: 4570,
      metrics: { toolCalls: 4, exchanges: 1, rereads: 0, topics: 1, longOutputs: 0, context: 20_000 },
    });
    assert.deepEqual(Object.fromEntries(SECTIONS.map((section) => [section, textsIn(summaryOf(snapshot), section)])), {
      goal: ['Fix the login check.'],
      decisions: ['Never use a global cache.', 'Invoices stay in euros.'],
      done: [
        'Edited `auth.ts` for: “Fix the login check. Never use a global cache.”',
        '`npm test` (tests: 12) passed.',
      ],
      pending: ['Write the changelog'],
      keyFiles: ['`src/auth.ts`: edited once'],
      doNotRepeat: ['The user refused `rm -rf data`: “We still need that data”'],
    });
  });

  it("a session's last snapshot", async () => {
    assert.deepEqual(await readLastSnapshot(state, SESSION), {
      path: PATH,
      time: TIME,
      trigger: 'compact',
      transcript: TRANSCRIPT,
      segmentId: 'start',
      reach: 4570,
      markdown: markdownOf(snapshot),
    });
  });

  it("the user's edits", async () => {
    const added = [{ section: 'decisions', text: 'Invoices stay in euros.' }];
    assert.deepEqual(
      [...(await readEditBatches(state, SESSION)).values()],
      [{ transcript: TRANSCRIPT, added, removed: [] }],
    );
  });

  it('the preferences', async () => {
    const stored = {
      preset: 'relaxed',
      limits: { toolCalls: { yellow: 40, red: 80 } },
      switchedOff: ['topics'],
      largeReadLines: 800,
      longOutputLines: 200,
      contextWindow: 300_000,
      language: 'es',
      notices: false,
      summaryBudget: 12_000,
      refineBeforeCompaction: true,
      claudePath: '/opt/claude',
    };
    const read = await readPreferences(state);
    for (const [name, value] of Object.entries(stored)) assert.deepEqual(read[name], value, name);
  });

  it('the reported context size', async () => {
    assert.deepEqual(await readReportedContext(state, SESSION), { model: 'claude-opus-5-6', tokens: 1_000_000 });
  });

  it('the note of a compaction under way', async () => {
    const note = { reach: 4570, segmentId: 'start', markdown: TEXT, snapshotPath: PATH, argument: TEXT };
    assert.deepEqual(await readCompacting(state, SESSION), note);
  });

  it("a hook's failure", async () => {
    assert.deepEqual(await lastHookFailure(state), {
      time: new Date(TIME),
      event: 'PreCompact',
      cause: 'the disk is full',
    });
  });

  it('an open review', async () => {
    assert.deepEqual(await readReview(state, reviewDocumentPath(state, SESSION)), {
      sessionId: SESSION,
      transcript: TRANSCRIPT,
      project: '/project',
      time: TIME,
      reach: 0,
      markdown: TEXT,
      sources: [['Use tabs.', 3]],
    });
  });

  it('a waiting restore', async () => {
    const { taken } = await takeRestore(setup, { sessionId: 'next', project: '/project', isCleared: true });
    assert.deepEqual(taken, {
      project: '/project',
      snapshotPath: PATH,
      handoff: TEXT,
      expires: new Date('2999-01-01T01:00:00Z'),
    });
  });

  it('the notices that were given or muted', async () => {
    const red = { level: 'red', context: { level: 'red' } };
    const claims = [
      [SESSION, 'start'],
      ['muted-session', 'start'],
      [SESSION, 'later'],
    ].map(([id, segmentId]) =>
      claimNotice({ state, preferences: preferencesFrom({}) }, id, { segmentId, health: red }),
    );
    assert.deepEqual(await Promise.all(claims), [false, false, true]);
  });
});
