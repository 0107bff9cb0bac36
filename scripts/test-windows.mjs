// Usage: npm run test:windows -- [unit] [windows] [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chosenOf, runLayers, tallyOf } from './setup/layers.mjs';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';
import { startWine } from './setup/wine.mjs';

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

const thisWindows = (drive) => ({ node: [process.execPath], env: process.env, drive, pathOf: (path) => path });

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
  ...['--require=test/rig/on-windows.js', '--require=test/rig/no-profiler.js'],
  ...['--exit', '--timeout=120000', '--slow=60000'],
  ...(grep ? [`--grep=${grep}`] : []),
  `test/${layer}/**/*.test.js`,
];

async function testOn({ node, env, drive, pathOf }, { names, grep }) {
  const project = join(drive, 'context-guard');
  await compileInto(project);
  const start = (layer, tally) =>
    runShowing(join(drive, 'output.log'), [...node, ...mocha(layer, grep)], {
      cwd: project,
      env: { ...env, TEST_HOME: pathOf(join(drive, HOME)), TEST_TALLY: pathOf(tally) },
    });
  runLayers(names, (layer) => [tallyOf((tally) => start(layer, tally), drive)], Boolean(grep));
}

await main(async () => {
  const chosen = chosenOf(['unit', 'windows']);
  ensureDependencies();
  build();
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'cg-windows-')));
  let windows;
  try {
    windows = process.platform === 'win32' ? thisWindows(folder) : startWine(folder);
    await testOn(windows, chosen);
  } finally {
    windows?.stop?.();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
