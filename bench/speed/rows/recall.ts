import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { forNode } from '../../../scripts/setup/bundles.mjs';
import type { Bench } from '../bench';
import { parseEveryLine } from '../contenders';
import type { Typing } from '../host/search';
import { median, ms, nameOf, times, type Row } from '../report';

/** Common words, which leave the most passages to rank. */
const QUERY = 'failing test function returns error';

export function recall(bench: Bench): Row[] {
  return [coldSearch(bench), ...typing(bench)];
}

function coldSearch({ transcript, mainSize, stopwatch, runs }: Bench): Row {
  const file = transcript(mainSize);
  const command = [
    process.execPath,
    resolve(__dirname, '../../../dist/cli.js'),
    'recall',
    QUERY,
    '--session',
    file.path,
  ];
  const contender = { name: '`recall`', transcript: file, command, prints: /^── /m };
  const [floor, { wall, peakMegabytes }] = stopwatch.race([parseEveryLine(file), contender], runs);
  return {
    figure: `Cold \`recall\`, ${nameOf(file)}`,
    measured: `${ms(wall)}: ${times(wall / floor.wall)} parsing every line, ${Math.round(peakMegabytes)} MB`,
  };
}

function typing({ transcript, mainSize, runs, folder }: Bench): Row[] {
  const file = transcript(mainSize);
  buildSync({ ...forNode, entryPoints: [join(__dirname, '../host/search.ts')], outdir: folder });
  const args = [join(folder, 'search.js'), file.path, QUERY];
  const rounds = Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, args, { env: file.sandbox.env, encoding: 'utf8' })),
  );
  const over = (figureOf: (round: Typing) => number) => ms(median(rounds.map(figureOf)));
  const typical = over(({ keystrokes }) => median(keystrokes.slice(1)));
  const slowest = over(({ keystrokes }) => Math.max(...keystrokes.slice(1)));
  return [
    {
      figure: `A keystroke in a search, ${nameOf(file)}`,
      measured: `${typical}, the slowest after the first ${slowest}`,
    },
    { figure: `Longest block: a search, ${nameOf(file)}`, measured: over(({ longestBlock }) => longestBlock) },
  ];
}
