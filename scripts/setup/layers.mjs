import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/** A process that breaks counts as one failure. `start` gets the file for its counts, and gives its exit code. */
export function tallyOf(start, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'cg-tally-'));
  const file = join(folder, 'tally.json');
  const status = start(file);
  const tally = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  rmSync(folder, { recursive: true });
  const isBroken = status !== 0 || !tally;
  return { ...tally, failed: tally?.failed || Number(isBroken) };
}

const sum = (tallies, key) => tallies.reduce((total, tally) => total + (tally[key] ?? 0), 0);

/** So does a layer that cannot start, or that runs no test although nothing filtered it. */
function runLayer(name, run, isFiltered) {
  console.log(`\nLayer: ${name}`);
  let tallies;
  try {
    tallies = run();
  } catch (error) {
    return { name, failed: 1, outcome: error.message };
  }
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((key) => sum(tallies, key));
  if (passed + failed === 0 && !isFiltered) return { name, failed: 1, outcome: 'No test ran.' };
  const outcome = `${passed} of ${passed + failed} ok${skipped > 0 ? `, ${skipped} skipped` : ''}`;
  return { name, passed, failed, outcome };
}

/** The layers and the pattern that the command line asks for. */
export function chosenOf(known) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string', short: 'g' } },
  });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no layer "${unknown}". The layers are ${known.join(', ')}.`);
  return { names: positionals.length > 0 ? positionals : known, grep: values.grep };
}

/** `run` gives the tallies of a layer's processes. */
export function runLayers(names, run, isFiltered) {
  const results = names.map((name) => runLayer(name, () => run(name), isFiltered));
  console.log();
  for (const { name, outcome } of results) console.log(`  ${name}: ${outcome}`);
  const [passed, failed] = [sum(results, 'passed'), sum(results, 'failed')];
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
}
