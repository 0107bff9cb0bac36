// Usage: npm run test:windows -- [unit] [windows] [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, win32 } from 'node:path';
import { chosenOf, runLayers, tallyOf } from './setup/layers.mjs';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';
import { ensureWine } from './setup/wine.mjs';

const HOME = 'Zoë Kim 한글';
const NOT_COPIED = /^(?:\.git|\.cache|node_modules)$|\.(?:vsix|tgz)$/;
const LAYER_MS = 20 * 60_000;

/** A copy of the project with JavaScript beside each TypeScript file, since esbuild does not start under Wine. */
async function compileInto(folder) {
  const names = fs.readdirSync(repository).filter((name) => !NOT_COPIED.test(name));
  for (const name of names) fs.cpSync(join(repository, name), join(folder, name), { recursive: true });
  fs.symlinkSync(fs.realpathSync(join(repository, 'node_modules')), join(folder, 'node_modules'), 'junction');
  const { build: compile } = await import('esbuild');
  await compile({
    absWorkingDir: folder,
    entryPoints: ['src', 'test', 'sample', 'bench'].map((name) => `${name}/**/*.ts`),
    outbase: '.',
    outdir: '.',
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    logLevel: 'error',
  });
}

function thisWindows() {
  return { command: [process.execPath], parent: tmpdir(), env: process.env, pathOf: (path) => path };
}

function windowsInWine() {
  const { wine, node, drive, env } = ensureWine();
  return { command: [wine, node], parent: drive, env, pathOf: (path) => win32.join('C:', relative(drive, path)) };
}

/** Under Wine, Node cannot write to a pipe of Linux's, so its output comes through a file. */
function runShowing(log, [program, ...args], options) {
  const output = fs.openSync(log, 'w');
  const { status } = spawnSync(program, args, { ...options, stdio: ['ignore', output, output], timeout: LAYER_MS });
  fs.closeSync(output);
  process.stdout.write(fs.readFileSync(log));
  return status;
}

const mocha = (layer, grep) => [
  ...['node_modules/mocha/bin/mocha.js', '--no-package', '--reporter=test/rig/tally-reporter.js', '--forbid-only'],
  ...['--require=test/rig/on-windows.js', '--exit', '--timeout=120000', '--slow=60000'],
  ...(grep ? [`--grep=${grep}`] : []),
  `test/${layer}/**/*.test.js`,
];

await main(async () => {
  const { names, grep } = chosenOf(['unit', 'windows']);
  ensureDependencies();
  build();
  const { command, parent, env, pathOf } = process.platform === 'win32' ? thisWindows() : windowsInWine();
  const root = fs.realpathSync.native(fs.mkdtempSync(join(parent, 'cg-')));
  const project = join(root, 'project');
  const start = (layer, tally) =>
    runShowing(join(root, 'output.log'), [...command, ...mocha(layer, grep)], {
      cwd: project,
      env: { ...env, TEST_HOME: pathOf(join(root, HOME)), TEST_TALLY: pathOf(tally) },
    });
  try {
    await compileInto(project);
    runLayers(names, (layer) => [tallyOf((tally) => start(layer, tally), root)], Boolean(grep));
  } finally {
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
});
