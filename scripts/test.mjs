// Usage: npm test -- [unit] [cli] [host] [workbench] [claude] [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './setup/chromium.mjs';
import { ensureCodeServer } from './setup/code-server.mjs';
import { chosenOf, runLayers, tallyOf } from './setup/layers.mjs';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

const mocha = (files, timeoutMs, grep) => [
  'node_modules/mocha/bin/mocha.js',
  ...['--no-package', '--require=tsx', '--require=test/rig/no-profiler.ts'],
  ...['--reporter=test/rig/tally-reporter.ts', '--forbid-only', '--exit'],
  ...[`--timeout=${timeoutMs}`, `--slow=${timeoutMs / 2}`, ...(grep ? [`--grep=${grep}`] : [])],
  files,
];

const fileByFile = (layer, timeoutMs) => (grep) =>
  readdirSync(join(repository, 'test', layer))
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => mocha(`test/${layer}/${name}`, timeoutMs, grep));

/** `runs` gives the arguments of each Node process. */
const LAYERS = {
  unit: { runs: (grep) => [mocha('test/unit/**/*.test.ts', 60_000, grep)] },
  cli: { runs: (grep) => [mocha('test/cli/**/*.test.ts', 60_000, grep)] },
  host: { runs: () => [['node_modules/tsx/dist/cli.mjs', 'test/rig/run-host.ts']] },
  workbench: { needs: [ensureCodeServer, ensureChromium], runs: fileByFile('workbench', 180_000) },
  claude: { runs: (grep) => [mocha('test/claude/*.test.ts', 120_000, grep)] },
};

function runLayer({ needs = [], runs }, grep) {
  for (const ensure of needs) ensure();
  return runs(grep).map((args) =>
    tallyOf((file) => {
      const env = { ...process.env, TEST_TALLY: file, TEST_GREP: grep };
      return spawnSync(process.execPath, args, { cwd: repository, stdio: 'inherit', env }).status;
    }),
  );
}

await main(() => {
  if (process.platform === 'win32') throw new Error('On Windows, run "npm run test:windows", or run this in WSL.');
  const { names, grep } = chosenOf(Object.keys(LAYERS));
  ensureDependencies();
  build();
  runLayers(names, (name) => runLayer(LAYERS[name], grep), Boolean(grep));
});
