import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { glanceAt, readGlance } from '../../../src/session/glance';
import { headline } from '../../../src/views/metrics';
import { randomSession } from '../../support/random-session';
import { workplace } from '../../support/session';
import { SESSION_ID } from '../../support/transcript';

const LONG_OUTPUT = 'x'.repeat(200_000);

/** A session that is red by its calls, and long enough for its tally to have been saved. */
async function tallied() {
  const { open, setup, state } = workplace();
  const opened = open();
  const glance = async () => headline((await readGlance(opened.written(), setup)).health).slice(1);
  opened.log.prompt('Build the shop').usage(40_000).calls(40).bash('cat log', LONG_OUTPUT).reply();
  const first = await glance();
  return { ...opened, setup, glance, first, tallyPath: `${state.pathOf(['tallies', SESSION_ID])}.json` };
}

describe('a glance at a session', () => {
  it('gives the headline and the segment of a full reading', async () => {
    const property = fc.asyncProperty(randomSession, fc.nat(5), async (log, red) => {
      const { open, setup } = workplace({ limits: { toolCalls: { red } } });
      const { written, status } = open(log);
      const [glance, full] = [await readGlance(written(), setup), await status()];
      assert.deepEqual(
        [headline(glance.health), glance.segmentId, glance.freeable],
        [headline(full.health), full.segment.id, glanceAt(full).freeable],
      );
    });
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it('counts on from where an earlier process stopped, and reads nothing before that', async () => {
    const { log, session, glance, first } = await tallied();
    writeFileSync(session.path, readFileSync(session.path, 'utf8').replaceAll('"tool_use"', '"spoilt__"'));
    log.usage(80_000).calls(2).reply();
    assert.deepEqual([first[0], (await glance())[0]], ['41 tool calls', '43 tool calls']);
  });

  it('takes an old reply that is written again for no news', async () => {
    const { log, glance } = await tallied();
    const [, oldReply] = log.text().split('\n');
    log.usage(150_000).bash('cat log', LONG_OUTPUT).reply();
    const before = await glance();
    log.raw(oldReply);
    assert.deepEqual(await glance(), before);
  });

  it('counts a call whose input looks like progress', async () => {
    const { log, glance } = await tallied();
    log.tool('mcp__chat__post', { type: 'progress' }).reply();
    assert.equal((await glance())[0], '42 tool calls');
  });

  it('accepts a new transcript that holds only progress', async () => {
    const { open, setup } = workplace();
    const { log, written } = open();
    log.record({ type: 'progress', data: { type: 'hook_progress' } });
    assert.equal((await readGlance(written(), setup)).health.level, 'green');
  });

  it('starts again after a compaction', async () => {
    const { log, glance } = await tallied();
    log.compaction().calls(33).reply();
    assert.equal((await glance())[0], '33 tool calls');
  });

  it('starts again if the transcript was rewritten', async () => {
    const { session, glance } = await tallied();
    const lines = readFileSync(session.path, 'utf8').split('\n');
    writeFileSync(session.path, lines.toSpliced(1, 2).join('\n'));
    assert.equal((await glance())[0], '40 tool calls');
  });

  it('knows the first request from a saved tally, and counts again if an older release saved it', async () => {
    const { log, written, setup, tallyPath } = await tallied();
    log.usage(90_000).reply();
    const freeable = async () => Math.round((await readGlance(written(), setup)).freeable / 1000);
    assert.equal(await freeable(), 40);
    writeFileSync(tallyPath, readFileSync(tallyPath, 'utf8').replace('firstTokens', 'unknownField'));
    assert.equal(await freeable(), 40);
  });

  it('does without a saved tally that is torn', async () => {
    const { tallyPath, glance, first } = await tallied();
    writeFileSync(tallyPath, readFileSync(tallyPath).subarray(0, 100));
    assert.deepEqual(await glance(), first);
  });
});
