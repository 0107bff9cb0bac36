// Usage: npm test -- [unit] [host] [workbench] [claude] [--grep PATTERN]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './setup/chromium.mjs';
import { ensureCodeServer } from './setup/code-server.mjs';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

const mocha = (layer, timeoutMs, grep) => [
  'node_modules/mocha/bin/mocha.js',
  ...['--no-package', '--require=tsx', '--reporter=test/rig/tally-reporter.ts', '--forbid-only', '--exit'],
  ...[`--timeout=${timeoutMs}`, `--slow=${timeoutMs / 2}`, ...(grep ? [`--grep=${grep}`] : [])],
  `test/${layer}/**/*.test.ts`,
];

const LAYERS = {
  unit: { needs: [], args: (grep) => mocha('unit', 20_000, grep) },
  host: { needs: [], args: () => ['node_modules/tsx/dist/cli.mjs', 'test/rig/run-host.ts'] },
  workbench: { needs: [ensureCodeServer, ensureChromium], args: (grep) => mocha('workbench', 120_000, grep) },
  claude: { needs: [], args: (grep) => mocha('claude', 60_000, grep) },
};

/** A layer that breaks, or runs no test although nothing filtered it, counts as one failure. */
function runLayer(name, grep) {
  console.log(`\nLayer: ${name}`);
  const folder = mkdtempSync(join(tmpdir(), 'cg-tally-'));
  const file = join(folder, 'tally.json');
  let problem;
  try {
    for (const ensure of LAYERS[name].needs) ensure();
    const env = { ...process.env, TEST_TALLY: file, TEST_GREP: grep };
    const { status } = spawnSync(process.execPath, LAYERS[name].args(grep), { cwd: repository, stdio: 'inherit', env });
    if (status !== 0) problem = 'It could not run to its end. The cause is in its output above.';
  } catch (error) {
    problem = error.message;
  }
  const tally = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { passed: 0, failed: 0 };
  if (!existsSync(file) || (tally.passed === 0 && !grep)) problem ??= 'No test ran.';
  rmSync(folder, { recursive: true });
  return { name, ...tally, ...(problem && tally.failed === 0 && { failed: 1, problem }) };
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
  for (const { name, passed, failed, skipped, problem } of results) {
    const outcome = problem ?? `${passed} of ${passed + failed} ok${skipped ? `, and ${skipped} skipped` : ''}`;
    console.log(`  ${name}: ${outcome}`);
  }
  const sum = (key) => results.reduce((total, result) => total + result[key], 0);
  console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
  if (sum('failed') > 0 || sum('passed') === 0) process.exitCode = 1;
});
