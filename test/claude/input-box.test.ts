import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { inputStateOf } from '../../src/claude/input-box';
import { lineageOf } from '../../src/claude/processes';
import { startInteractive } from '../rig/claude-code';
import { startMockApi } from '../rig/mock-api';
import { createSandbox } from '../rig/sandbox';
import { until } from '../rig/until';

describe("whether keys reach Claude Code's input box", () => {
  let api, sandbox, claude, pid;

  before(async () => {
    api = await startMockApi();
    sandbox = createSandbox({ api });
    sandbox.env.EDITOR = sandbox.write(
      join(sandbox.root, 'editor.sh'),
      '#!/bin/sh\necho the editor is open\nread line\n',
    );
    chmodSync(sandbox.env.EDITOR, 0o755);
    claude = await startInteractive(sandbox);
    await claude.waitForStatus('idle');
    pid = claude.session().pid;
  });
  after(async () => {
    await claude?.close();
    await api.close();
  });

  it('holds in its own terminal, and not in the one outside a multiplexer', async () => {
    const [, multiplexer] = await lineageOf(pid);
    assert.equal(await inputStateOf(sandbox.configDir, pid, pid), 'ready');
    assert.equal(await inputStateOf(sandbox.configDir, pid, multiplexer), 'unreachable');
  });

  it('does not hold while it has an external editor open', async function () {
    // Only Linux tells who has a process's input.
    if (process.platform !== 'linux') this.skip();
    claude.type('\x07');
    await claude.waitFor('the editor is open');
    assert.equal(await inputStateOf(sandbox.configDir, pid, pid), 'unreachable');
    claude.type('\n');
    await until(async () => (await inputStateOf(sandbox.configDir, pid, pid)) === 'ready');
  });

  it('holds while a shell runs in the background', async () => {
    api.queue('turn', { tools: [{ name: 'Bash', input: { command: 'sleep 60', run_in_background: true } }] });
    claude.submit('Start the slow job');
    await until(() => claude.session().status === 'shell');
    assert.equal(await inputStateOf(sandbox.configDir, pid, pid), 'ready');
  });
});
