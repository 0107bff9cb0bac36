// Usage: npm test -- [unit] [cli] [host] [workbench] [claude] [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './setup/chromium.mjs';
import { ensureCodeServer } from './setup/code-server.mjs';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

const mocha = (files, timeoutMs, grep) => [
  'node_modules/mocha/bin/mocha.js',
  ...['--no-package', '--require=tsx', '--reporter=test/rig/tally-reporter.ts', '--forbid-only', '--exit'],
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

/** A run that breaks counts as one failure. */
function runProcess(args, grep) {
  const folder = mkdtempSync(join(tmpdir(), 'cg-tally-'));
  const file = join(folder, 'tally.json');
  const env = { ...process.env, TEST_TALLY: file, TEST_GREP: grep };
  const { status } = spawnSync(process.execPath, args, { cwd: repository, stdio: 'inherit', env });
  const tally = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  rmSync(folder, { recursive: true });
  const isBroken = status !== 0 || !tally;
  return { ...tally, failed: tally?.failed || Number(isBroken) };
}

const sum = (tallies, key) => tallies.reduce((total, tally) => total + (tally[key] ?? 0), 0);

/** So does a layer that cannot start, or that runs no test although nothing filtered it. */
function runLayer(name, grep) {
  console.log(`\nLayer: ${name}`);
  const { needs = [], runs } = LAYERS[name];
  try {
    for (const ensure of needs) ensure();
  } catch (error) {
    return { name, failed: 1, outcome: error.message };
  }
  const tallies = runs(grep).map((args) => runProcess(args, grep));
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((key) => sum(tallies, key));
  if (passed + failed === 0 && !grep) return { name, failed: 1, outcome: 'No test ran.' };
  const outcome = `${passed} of ${passed + failed} ok${skipped > 0 ? `, ${skipped} skipped` : ''}`;
  return { name, passed, failed, outcome };
}

await main(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string', short: 'g' } },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(LAYERS, name));
  if (unknown) throw new Error(`There is no layer "${unknown}". The layers are ${Object.keys(LAYERS).join(', ')}.`);
  ensureDependencies();
  build();

  const results = (positionals.length > 0 ? positionals : Object.keys(LAYERS)).map((name) =>
    runLayer(name, values.grep),
  );
  console.log();
  for (const { name, outcome } of results) console.log(`  ${name}: ${outcome}`);
  const [passed, failed] = [sum(results, 'passed'), sum(results, 'failed')];
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
});
