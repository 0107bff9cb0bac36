import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../../package.json';
import { configFoldersServed, forgetInstallation, installationsOf } from '../../../src/guard/installations';
import { refreshLauncher } from '../../../src/guard/launcher';
import { cmdLauncher, hookCommand } from '../../../src/guard/launcher-scripts';
import { installedHooks } from '../../../src/guard/presence';
import { pathKey } from '../../../src/state/path-key';
import { repository } from '../../support/product';
import { switchable } from './switching';

const launch = (guard, ...args: string[]) =>
  guard.spawn('/bin/sh', [join(guard.stateFolder, 'bin/context-guard'), ...args]);
const copyOf = (guard) => join(guard.stateFolder, 'bin/cli.cjs');

describe('the launcher', () => {
  it('is not made by an activation if the guard was never on', async () => {
    const guard = switchable();
    await refreshLauncher(await guard.setup(), guard.installation);
    assert.equal(existsSync(guard.stateFolder), false);
  });

  it('follows an update, is not rewritten without one, and is never replaced by an older version', async () => {
    const guard = switchable();
    await guard.on();
    const { ino } = statSync(copyOf(guard));
    await refreshLauncher(await guard.setup(), guard.installation);
    assert.equal(statSync(copyOf(guard)).ino, ino);

    const updated = guard.install('an editor', '0.2.0');
    appendFileSync(updated.bundle, '// updated');
    rmSync(guard.installation.folder, { recursive: true });
    await refreshLauncher(await guard.setup(), updated);
    assert.match(guard.read(copyOf(guard)), /updated$/);

    guard.write(join(guard.stateFolder, 'launcher.json'), '{"version": "99.0.0"}');
    await refreshLauncher(await guard.setup(), guard.install('another editor'));
    assert.match(guard.read(copyOf(guard)), /updated$/);
  });

  it("runs an editor's runtime as Node, falls back to node, and is not misled by a package.json above it", async () => {
    const guard = switchable();
    guard.write(join(guard.home, 'package.json'), '{"type": "module"}');
    const runtime = guard.write(
      join(guard.home, 'An Editor', 'electron'),
      '#!/bin/sh\necho "as node: $ELECTRON_RUN_AS_NODE"',
    );
    guard.spawn('chmod', ['+x', runtime]);
    await guard.on({ installation: { ...guard.installation, runtime } });
    assert.equal(launch(guard, '--version').stdout, 'as node: 1\n');
    rmSync(runtime);
    assert.equal(launch(guard, '--version').stdout, `${version}\n`);
  });

  it('outlives an editor that is an AppImage, which it starts only where there is no node', async () => {
    const guard = switchable();
    const image = guard.write(join(guard.home, 'Editor.AppImage'), '#!/bin/sh\necho "as node: $ELECTRON_RUN_AS_NODE"');
    guard.spawn('chmod', ['+x', image]);
    const inImage = { APPIMAGE: image, APPDIR: dirname(process.execPath) };
    guard.cli(['guard', 'on'], { env: inImage });
    const launcher = join(guard.stateFolder, 'bin/context-guard');
    assert.equal(launch(guard, '--version').stdout, `${version}\n`);
    assert.equal(guard.spawn('/bin/sh', [launcher], { env: { PATH: '/nowhere' } }).stdout, 'as node: 1\n');

    // In such an editor's terminal, the user's own Node has the variables too.
    guard.cli(['guard', 'on'], { env: { ...inImage, APPDIR: '/tmp/.mount_Editor' } });
    assert.ok(!guard.read(launcher).includes(image));
  });

  it('can turn the guard on for another project by itself', async () => {
    const guard = switchable();
    await guard.on({ scope: 'user' });
    assert.match(launch(guard, 'guard', 'on').stdout, /The guard is on/);
    assert.equal(readdirSync(join(guard.stateFolder, 'installations')).length, 1);
  });

  it('is named on Windows in quotes and with forward slashes', () => {
    const folder = String.raw`c:\Users\Zoë O'Neil\.claude\context-guard\bin`;
    const commands = (['sh', 'powershell'] as const).map((shell) => hookCommand(shell, folder, 'hook'));
    assert.deepEqual(commands, [
      String.raw`sh 'C:/Users/Zoë O'\''Neil/.claude/context-guard/bin/context-guard' hook || true`,
      "& 'C:/Users/Zoë O''Neil/.claude/context-guard/bin/context-guard.cmd' hook; exit 0",
    ]);
    assert.equal(installedHooks({ Stop: [{ hooks: commands.map((command) => ({ command })) }] }).length, 2);
    assert.match(cmdLauncher([String.raw`C:\100% Code\Code.exe`]), /\r\nif exist "C:\\100%% Code\\Code.exe" set/);
  });
});

describe("version 0.1.0's record of its launcher and installations", () => {
  it('is read whole', async () => {
    const guard = switchable();
    const bundle = guard.write(join(guard.home, 'extensions/context-guard-0.1.0/dist/cli.js'), '');
    const place = (name: string, path: string) =>
      guard.write(
        path,
        guard.read(join(repository, 'test/fixtures/guard-0.1.0', name)).replaceAll('/home/me', guard.home),
      );
    place('launcher.json', join(guard.stateFolder, 'launcher.json'));
    place(
      'installation.json',
      join(guard.stateFolder, 'installations', `${pathKey(join(guard.home, 'extensions'))}.json`),
    );
    place('config-folders.json', join(bundle, '../config-folders.json'));

    const setup = await guard.setup();
    assert.deepEqual(await configFoldersServed(bundle), [guard.configDir]);
    await refreshLauncher(setup, guard.installation);
    assert.match(guard.read(join(guard.stateFolder, 'bin/context-guard')), /'\/opt\/editor\/code'/);
    await forgetInstallation(setup.state, bundle);
    assert.deepEqual(await installationsOf(setup.state), [
      { bundle: guard.installation.bundle, runtime: process.execPath },
    ]);
  });
});

describe('uninstalling', () => {
  const uninstall = (guard, { folder }, env = {}) =>
    guard.spawn(process.execPath, [join(folder, 'dist/uninstall.js')], { env });

  it('puts back every file that had the guard, and removes the launcher', async () => {
    const guard = switchable('{"model":"opus"}');
    const [other, gone] = ['other', 'gone'].map((name) => join(guard.root, name));
    for (const project of [other, gone]) {
      mkdirSync(project);
      await guard.on({ project });
    }
    await guard.on();
    await guard.on({ scope: 'user' });
    rmSync(gone, { recursive: true });

    // The editor starts the script without the variables of the user's shell.
    uninstall(guard, guard.installation, { CLAUDE_CONFIG_DIR: join(guard.root, 'elsewhere') });
    assert.deepEqual(
      [guard.text(), guard.read(guard.userSettings), readdirSync(other)],
      ['{"model":"opus"}', '{}', []],
    );
    assert.deepEqual([gone, join(guard.stateFolder, 'bin'), join(guard.root, 'elsewhere')].filter(existsSync), []);
  });

  it('leaves the guard to another editor that still uses it', async () => {
    const guard = switchable('{}');
    await guard.on();
    const second = guard.install('another editor');
    await refreshLauncher(await guard.setup(), second);
    uninstall(guard, guard.installation);
    assert.match(guard.text(), /PreCompact/);
    uninstall(guard, second);
    assert.equal(guard.text(), '{}');
  });

  it("leaves a project that another config folder's guard has taken over", async () => {
    const guard = switchable('{}');
    await guard.on();
    const env = { CLAUDE_CONFIG_DIR: join(guard.home, 'work') };
    guard.spawn(process.execPath, [guard.install('another editor').bundle, 'guard', 'on'], { env });
    uninstall(guard, guard.installation);
    assert.match(guard.text(), /work\/context-guard\/bin/);
  });

  const markObsolete = (guard, ...versions: string[]) =>
    guard.save(
      Object.fromEntries(versions.map((one) => [`context-guard-${one}`, true])),
      join(guard.installation.folder, '../.obsolete'),
    );
  const fireHook = (guard) => launch(guard, 'hook');

  it('is done by the next hook, once the editor has marked every version for removal', async () => {
    const guard = switchable('{}');
    await guard.on();
    guard.install('an editor', '0.2.0');
    markObsolete(guard, '0.1.0');
    fireHook(guard);
    assert.match(guard.text(), /PreCompact/);

    // The newer version was never started, and the older one has been deleted.
    rmSync(guard.installation.folder, { recursive: true });
    markObsolete(guard, '0.2.0');
    assert.deepEqual(fireHook(guard), { code: 0, stdout: '', stderr: '' });
    assert.deepEqual([guard.text(), existsSync(copyOf(guard))], ['{}', false]);
  });

  it('is not done by a hook while another editor has the extension', async () => {
    const guard = switchable('{}');
    await guard.on();
    await refreshLauncher(await guard.setup(), guard.install('another editor'));
    markObsolete(guard, '0.1.0');
    fireHook(guard);
    assert.match(guard.text(), /PreCompact/);
  });

  it('goes on past a file that no longer parses, whose hooks keep their launcher', async () => {
    const guard = switchable('{}');
    await guard.on();
    await guard.on({ scope: 'user' });
    guard.save(`${guard.text()} oops`);
    assert.match(uninstall(guard, guard.installation).stderr, /settings.local.json is not valid JSON/);
    assert.deepEqual([guard.read(guard.userSettings), existsSync(copyOf(guard))], ['{}', true]);
  });
});
