import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { TimelinePresenter } from '../../../src/editor/timeline/presenter';
import { transcript } from '../../support/transcript';
import { newSession, viewOf } from './history';

async function present() {
  const { session, setup } = await newSession();
  const posted = [];
  const host = { setup: () => setup, openEvidence: assert.fail, copyRule: assert.fail, report: assert.ifError };
  const presenter = new TimelinePresenter(session, host, (message) => posted.push(message));
  const refreshed = () => presenter.refresh().then(() => posted.at(-1));
  return { path: session.path, setup, presenter, posted, refreshed };
}

describe('an open timeline', () => {
  it('waits for a new session, then shows what a fresh read would', async () => {
    const { path, refreshed } = await present();
    assert.match((await refreshed()).text, /begins with the first prompt/);
    const built = transcript().prompt('Go');
    for (let call = 1; call <= 20; call++) {
      built
        .usage(built.tokens + 900)
        .calls(1)
        .appendTo(path);
      await refreshed();
    }
    assert.deepEqual((await refreshed()).view, await viewOf(built));
  });

  it('answers a burst of changes with one read', async () => {
    const { path, presenter, posted } = await present();
    transcript().prompt('Go').reply().appendTo(path);
    await Promise.all([presenter.refresh(), presenter.refresh(), presenter.refresh()]);
    assert.equal(posted.length, 1);
  });

  it('stays on a chosen segment through a compaction, and otherwise moves on', async () => {
    const { path, presenter, refreshed } = await present();
    const built = transcript().prompt('Go').reply().compaction().reply();
    built.appendTo(path);
    await presenter.receive({ kind: 'chooseSegment', index: 0 });
    built.compaction().reply().appendTo(path);
    assert.equal((await refreshed()).view.chosen, 0);
    await presenter.receive({ kind: 'chooseSegment' });
    assert.equal((await refreshed()).view.chosen, 2);
  });

  it('judges the past again when the thresholds change', async () => {
    const { path, setup, refreshed } = await present();
    transcript().prompt('Go').calls(20).appendTo(path);
    assert.equal((await refreshed()).view.chart.levels.length, 2);
    setup.preferences.preset = 'relaxed';
    assert.equal((await refreshed()).view.chart.levels.length, 1);
  });

  it('names the cause when the transcript is spoilt or gone', async () => {
    const { path, refreshed } = await present();
    transcript().prompt('Go').reply().appendTo(path);
    await refreshed();
    writeFileSync(path, 'name,age\n');
    assert.match((await refreshed()).text, /is not a Claude Code transcript/);
    rmSync(path);
    assert.match((await refreshed()).text, /it does not exist/);
  });
});
