import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { forNode } from '../../scripts/setup/bundles.mjs';
import { loadSetup } from '../../src/session/setup';
import { lastHookFailure } from '../../src/state/hook-log';
import { createSandbox, type SandboxOptions } from '../rig/sandbox';
import { callInProcess } from './in-process';

export const repository = resolve(__dirname, '../..');
let built: string | undefined;

/** The bundles of the present source, so that one test file can run with no build before it. */
function bundles() {
  if (built) return built;
  const outdir = mkdtempSync(join(tmpdir(), 'cg-dist-'));
  process.on('exit', () => rmSync(outdir, { recursive: true }));
  buildSync({ ...forNode, entryPoints: ['src/cli.ts', 'src/uninstall.ts'], outdir });
  return (built = outdir);
}

export type Product = ReturnType<typeof installProduct>;

/** A sandbox with the product installed in it, as an editor would install it. */
export function installProduct(options: SandboxOptions = {}) {
  const sandbox = createSandbox(options);

  function install(editor: string, version = '0.1.0') {
    const folder = join(sandbox.home, editor, 'extensions', `context-guard-${version}`);
    mkdirSync(join(folder, 'dist'), { recursive: true });
    for (const name of readdirSync(bundles())) copyFileSync(join(bundles(), name), join(folder, 'dist', name));
    return { folder, bundle: join(folder, 'dist', 'cli.js'), runtime: process.execPath };
  }
  const installation = install('an editor');

  function spawn(program: string, args: string[], { input = '', cwd = sandbox.project, env = {} } = {}) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      input,
      cwd,
      env: { ...sandbox.env, ...env },
      encoding: 'utf8',
    });
    return { code: status, stdout, stderr };
  }
  const cli = (args: string[], more = {}) => spawn(process.execPath, [installation.bundle, ...args], more);
  const setup = () => loadSetup(sandbox.env);
  const snapshotsFolder = join(sandbox.project, '.aura', 'snapshots');

  return {
    ...sandbox,
    installation,
    install,
    spawn,
    cli,
    /** As `cli`, but in this process, which costs far less. */
    call: (args: string[], { input = '', cwd = sandbox.project, env = {} } = {}) =>
      callInProcess(args, { bundle: installation.bundle, input, cwd, env: { ...sandbox.env, ...env } }),
    /** Runs the command line with room for only so many blocks in any file, as on a disk that fills up. */
    cliWithRoom(blocks: number, args: string[], more = {}) {
      const ignoring = sandbox.write(join(sandbox.root, 'ignore.js'), "process.on('SIGXFSZ', () => {});");
      const command = [process.execPath, '--require', ignoring, installation.bundle, ...args];
      return spawn('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...command], more);
    },
    setup,
    stateFolder: join(sandbox.configDir, 'context-guard'),
    localSettings: join(sandbox.project, '.claude', 'settings.local.json'),
    snapshotsFolder,
    /** The dated snapshots, by name. */
    snapshots: () =>
      (existsSync(snapshotsFolder) ? readdirSync(snapshotsFolder) : []).filter((name) => name.startsWith('SNAPSHOT-')),
    prefer: (preferences: object) =>
      sandbox.write(join(sandbox.configDir, 'context-guard', 'preferences.json'), JSON.stringify(preferences)),
    lastFailure: async () => lastHookFailure((await setup()).state),
    guardOn(...args: string[]) {
      const { code, stdout, stderr } = cli(['guard', 'on', ...args]);
      if (code !== 0) throw new Error(stderr);
      return stdout;
    },
  };
}
