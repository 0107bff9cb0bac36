import assert from 'node:assert/strict';
import { join } from 'node:path';
import { hadStartedBy, lineageOf } from '../../../src/claude/processes';
import { liveSessions } from '../../../src/claude/registry';
import { put, temporaryFolder } from '../../support/folder';

const entry = (sessionId, fields = {}) => JSON.stringify({ pid: process.pid, sessionId, cwd: '/project', ...fields });

async function liveAmong(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) put(join(folder, 'sessions', name), content);
  return (await liveSessions(folder)).map(({ sessionId }) => sessionId);
}

describe('the register of live sessions', () => {
  it('is empty before Claude Code has run', async () => assert.deepEqual(await liveAmong({}), []));

  it('leaves out what a killed process left behind, half-written entries and other files', async () => {
    const files = {
      '1.json': entry('live'),
      '2.json': entry('killed', { pid: 2 ** 31 - 4 }),
      '3.json': entry('torn').slice(0, 20),
      '4.json': entry('a process group', { pid: 0 }),
      '1.key': entry('key'),
    };
    assert.deepEqual(await liveAmong(files), ['live']);
  });

  it('tells a process from an earlier one with its number, on Linux', async () => {
    const live = await liveAmong({ '1.json': entry('earlier', { procStart: '1' }) });
    assert.deepEqual(live, process.platform === 'linux' ? [] : ['earlier']);
  });

  it('tells them apart by their start elsewhere', async () => {
    const startedAt = (moment) => async () => ({ parent: 1, isInForeground: true, startedAt: moment });
    const seenAt = Date.UTC(2026, 0, 15);
    assert.equal(await hadStartedBy(7, seenAt, startedAt(seenAt - 60_000)), true);
    assert.equal(await hadStartedBy(7, seenAt, startedAt(seenAt + 60_000)), false);
  });

  it("finds a process's parents, among which is its terminal", async function () {
    // There it takes PowerShell, and has a test of its own.
    if (process.platform === 'win32') this.skip();
    assert.deepEqual(
      (await lineageOf(process.pid)).slice(0, 2),
      [process.pid, process.ppid].filter((pid) => pid > 1),
    );
  });
});
