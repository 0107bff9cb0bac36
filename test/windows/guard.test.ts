import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { put } from '../support/folder';
import { SESSION_ID } from '../support/transcript';
import { isWine, RULE, windowsMachine } from './machine';

const OWN = '\ufeff{\r\n  "model": "opus"\r\n}\r\n';

describe('the guard on Windows', () => {
  let machine;
  before(() => {
    machine = windowsMachine();
    put(machine.settings, OWN);
    assert.equal(machine.cli(['guard', 'on']).code, 0);
  });

  /** Runs an installed command. Wine has no PowerShell, so there the batch file that it names is run as PowerShell would. */
  function runInstalled(command: string, input = '') {
    if (!isWine) return machine.run('powershell.exe', ['-NoProfile', '-Command', command], { input });
    const [, launcher, args] = /^& '(.*)' (.*?)(?:; exit 0)?$/.exec(command);
    const line = `""${join(launcher.replaceAll("''", "'"))}" ${args}"`;
    return machine.run(machine.env.ComSpec, ['/d', '/s', '/c', line], { input, windowsVerbatimArguments: true });
  }
  const settings = () => JSON.parse(machine.read(machine.settings).trim());
  const commandOf = (event: string) => settings().hooks[event][0].hooks[0].command;
  function fire(event: string, fields = {}) {
    const input = { hook_event_name: event, session_id: SESSION_ID, transcript_path: machine.session, ...fields };
    const { code, stdout, stderr } = runInstalled(commandOf(event), JSON.stringify({ cwd: machine.project, ...input }));
    assert.deepEqual([code, stderr], [0, '']);
    return stdout;
  }

  it('has a launcher that runs with no node on PATH', () => {
    assert.equal(runInstalled(commandOf('Stop').replace(' hook;', ' --version;')).stdout.trim(), version);
  });

  it('saves a snapshot before a compaction, and puts the rules back after it', () => {
    assert.notEqual(fire('PreCompact', { trigger: 'auto' }), '');
    assert.ok(machine.read('.aura/snapshots/current.md').includes(RULE));
    assert.ok(
      JSON.parse(fire('SessionStart', { source: 'compact' })).hookSpecificOutput.additionalContext.includes(RULE),
    );
    fire('PostCompact', { trigger: 'auto', compact_summary: '<summary>The export is begun.</summary>' });
    fire('Stop');
    assert.equal(existsSync(join(machine.configFolder, 'context-guard', 'hook-log')), false);
  });

  it('lets Claude run the search that it allows', () => {
    const [, command] = /^PowerShell\((.*) \*\)$/.exec(settings().permissions.allow[0]);
    assert.ok(runInstalled(`${command} vendor`).stdout.includes(RULE));
  });

  it('is found healthy', function () {
    if (isWine) this.skip();
    assert.equal(JSON.parse(machine.cli(['guard', 'status', '--json']).stdout).isHealthy, true);
  });

  it('goes off byte for byte, also from a folder spelled in other letters', () => {
    const { code, stdout } = machine.cli(['guard', 'off'], { cwd: machine.project.toLowerCase() });
    assert.deepEqual([code, machine.read(machine.settings)], [0, OWN]);
    assert.match(stdout, /The guard is off/);
  });

  it('goes with the extension', () => {
    machine.cli(['guard', 'on']);
    assert.match(machine.read(machine.settings), /PreCompact/);
    machine.run(process.execPath, [join(machine.extension, 'dist', 'uninstall.js')]);
    assert.equal(machine.read(machine.settings), OWN);
  });
});
