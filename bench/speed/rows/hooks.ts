import type { Bench } from '../bench';
import { bareNode, compactionHooks, firstRun, laterRun, statusLine, stopHook } from '../contenders';
import { ms, nameOf, times, type Row } from '../report';
import type { Contender } from '../stopwatch';
import { soonAfterCompaction } from '../transcripts/write';

export const HOOK_MEGABYTES = 5;
/** About a dozen tool calls: too few for red, so every metric has to be computed. */
const YOUNG_SEGMENT_BYTES = 150_000;

export function hooks(bench: Bench): Row[] {
  const large = bench.transcript(bench.mainSize);
  const young = soonAfterCompaction(large, YOUNG_SEGMENT_BYTES);
  const everyTurn = [
    ...[laterRun, firstRun].flatMap((run) => [stopHook(large), statusLine(large)].map(run)),
    ...[stopHook(young), statusLine(young)].map((each) => ({ ...each, name: `${each.name}, not yet red` })),
  ];
  return overBareNode(bench, everyTurn);
}

export function compaction({ transcript, mainSize, stopwatch, runs }: Bench): Row[] {
  const [large, small] = [transcript(mainSize), transcript(HOOK_MEGABYTES)];
  const total = (contenders: Contender[]) => stopwatch.race(contenders, runs).reduce((sum, { wall }) => sum + wall, 0);
  const [inLarge, inSmall] = [large, small].map((file) => total(compactionHooks(file, false)));
  return [
    {
      figure: `All hooks of a compaction, ${nameOf(large)}`,
      measured: `${ms(inLarge)}: ${times(inLarge / inSmall)} their time at ${nameOf(small)}`,
    },
    { figure: 'The same, with nothing on record of the session', measured: ms(total(compactionHooks(large, true))) },
  ];
}

function overBareNode({ stopwatch, runs }: Bench, contenders: Contender[]): Row[] {
  // These are short, so they get more runs.
  const [floor, ...timings] = stopwatch.race([bareNode(contenders[0].transcript), ...contenders], 2 * runs + 1);
  return contenders.map(({ name, transcript }, index) => ({
    figure: `${name}, ${nameOf(transcript)}`,
    measured: `${ms(timings[index].wall - floor.wall)} over \`node -e 0\``,
  }));
}
