import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askClaude } from '../../src/claude/ask';
import { installPlugin } from '../../src/claude/plugin';
import { isRunning, lineageOf } from '../../src/claude/processes';
import { runClaude } from '../../src/claude/program';
import { SharedState } from '../../src/state/shared-state';
import { until } from '../rig/until';
import { isWine, repository, windowsMachine } from './machine';

/** Claude Code itself does not start under Wine. This stands in for it, and answers with what it was given. */
const ANSWERING = `const fs = require('fs'), args = process.argv.slice(2);
const after = (option) => args[args.indexOf(option) + 1];
fs.appendFileSync(__filename + '.log', JSON.stringify(args) + '\\n');
if (args[0] === '-p') console.log(JSON.stringify({ result: JSON.stringify(
  [fs.readFileSync(after('--system-prompt-file'), 'utf8'), fs.readFileSync(0, 'utf8'), after('--tools')]) }));`;
const HANGING = `require('fs').writeFileSync(__filename + '.pid', String(process.pid)); setTimeout(() => {}, 100000)`;

function installedByNpm(script?: string) {
  const { configFolder, env, installCommand, read } = windowsMachine();
  const batchFile = script && installCommand('claude', script);
  const setup = { configFolder, env, state: new SharedState(configFolder), preferences: {} };
  return { setup, batchFile, left: (kind: string) => read(batchFile.replace(/cmd$/, `js.${kind}`)) };
}

describe("npm's claude.cmd", () => {
  const question = {
    instructions: 'Two\nlines, 100% "quoted"',
    input: 'Señal 한글',
    model: 'haiku',
    timeoutMs: 60_000,
  };
  const given = [question.instructions, question.input, ''];

  it('is found on PATH, and gets the whole question', async () => {
    assert.deepEqual(JSON.parse(await askClaude(installedByNpm(ANSWERING).setup, question)), given);
  });

  it('can be named in claudePath', async () => {
    const { setup, batchFile } = installedByNpm(ANSWERING);
    const named = { ...setup, env: { ...setup.env, PATH: '' }, preferences: { claudePath: batchFile } };
    assert.deepEqual(JSON.parse(await askClaude(named, question)), given);
  });

  it('installs the plugin', async () => {
    const { setup, left } = installedByNpm(ANSWERING);
    await installPlugin(setup, join(repository, 'plugin'));
    const [, , , folder] = JSON.parse(left('log').split('\n')[0]);
    assert.ok(existsSync(join(folder, '.claude-plugin', 'plugin.json')));
  });

  it('is said to be missing if it is', async function () {
    // cross-spawn knows it by the exit code of cmd.exe, and Wine's has another.
    if (isWine) this.skip();
    await assert.rejects(askClaude(installedByNpm().setup, question), /Cannot start claude: it does not exist/);
  });

  it('is stopped with the program that it started', async () => {
    const { setup, left } = installedByNpm(HANGING);
    const stopper = new AbortController();
    const running = runClaude(setup, [], { timeoutMs: 60_000, signal: stopper.signal });
    const pid = await until(() => Number(left('pid')), 60_000);
    stopper.abort();
    await assert.rejects(running, /was stopped/);
    // Wine's taskkill cannot end a tree of processes.
    if (isWine) process.kill(pid);
    else await until(async () => !(await isRunning(pid)));
  });
});

describe('the processes of Windows', () => {
  it('are listed by PowerShell, with their parents and their starts', async function () {
    if (isWine) this.skip();
    assert.deepEqual((await lineageOf(process.pid)).slice(0, 2), [process.pid, process.ppid]);
    const seenAt = [Date.now(), Date.now() - 3_600_000];
    assert.deepEqual(await Promise.all(seenAt.map((at) => isRunning(process.pid, undefined, at))), [true, false]);
  });
});
