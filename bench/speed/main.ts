// Usage: npm run bench -- [--rows peers,whole,…] [--sizes 10,100,1000] [--runs 3] [--corpus FOLDER]
import { cpus } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { main } from '../../scripts/setup/programs.mjs';
import { build } from '../../scripts/setup/project.mjs';
import { createSandbox } from '../../test/rig/sandbox';
import type { Bench } from './bench';
import { sizeName, figuresTable, type Row } from './report';
import { againstPeers, growth, wholeFile } from './rows/cold';
import { editor } from './rows/editor';
import { compaction, HOOK_MEGABYTES, hooks } from './rows/hooks';
import { idle, longestBlock, update } from './rows/host';
import { recall } from './rows/recall';
import { Stopwatch } from './stopwatch';
import { writeTranscripts } from './transcripts/write';

const GROUPS: Record<string, (bench: Bench) => Row[] | Promise<Row[]>> = {
  peers: againstPeers,
  whole: wholeFile,
  growth,
  hooks,
  compaction,
  update,
  block: longestBlock,
  idle,
  recall,
  editor,
};

function readOptions() {
  const { values } = parseArgs({
    options: {
      rows: { type: 'string', default: Object.keys(GROUPS).join() },
      sizes: { type: 'string', default: '10,100,1000' },
      runs: { type: 'string', default: '3' },
      corpus: { type: 'string' },
    },
  });
  const groups = values.rows.split(',');
  const sizes = values.sizes.split(',').map(Number);
  const runs = Number(values.runs);
  if (!groups.every((group) => Object.hasOwn(GROUPS, group)))
    throw new Error(`--rows takes some of ${Object.keys(GROUPS).join()}.`);
  if (![...sizes, runs].every((value) => Number.isInteger(value) && value > 0))
    throw new Error('--sizes takes whole megabytes, and --runs a whole number.');
  return { groups, sizes: sizes.sort((a, b) => a - b), runs, corpus: values.corpus };
}

void main(async () => {
  const { groups, sizes, runs, corpus } = readOptions();
  // Leaving by `exit` removes the temporary folders, which hold gigabytes.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  build();
  console.error('Writing the transcripts…');
  const files = writeTranscripts([...new Set([HOOK_MEGABYTES, ...sizes])], corpus);
  const bench: Bench = {
    sizes,
    mainSize: sizes.includes(100) ? 100 : sizes[0],
    runs,
    stopwatch: new Stopwatch(),
    folder: createSandbox().project,
    transcript: (megabytes, hasCompactions = true) =>
      files.find((file) => file.megabytes === megabytes && file.hasCompactions === hasCompactions),
  };

  const rows = [];
  for (const group of groups) {
    await nextTurn();
    console.error(`Measuring ${group}, after ${Math.round(process.uptime())} s…`);
    try {
      const measured = await GROUPS[group](bench);
      for (const row of measured) console.error(`  ${row.figure}: ${row.measured}`);
      rows.push(...measured);
    } catch (error) {
      console.error(`The ${group} rows could not be measured: ${error.message}`);
      process.exitCode = 1;
    }
  }

  const lastSegment = (bench.transcript(bench.mainSize).lastSegmentBytes / 1e6).toFixed(1);
  const conditions = [
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.`,
    `${corpus ? 'Joined real' : 'Generated'} transcripts;`,
    `the last segment of the ${sizeName(bench.mainSize)} one holds ${lastSegment} MB.`,
  ];
  console.log([conditions.join(' '), figuresTable(rows), bench.stopwatch.table()].join('\n\n'));
});
