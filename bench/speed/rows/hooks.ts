import type { Bench } from '../bench';
import { bareNode, compactionHooks, firstRun, laterRun, statusLine, stopHook } from '../contenders';
import { ms, nameOf, type Row } from '../report';
import type { Contender } from '../stopwatch';
import { soonAfterCompaction } from '../transcripts/write';

export const HOOK_MEGABYTES = 5;
/** About a dozen tool calls: too few for red, so every metric has to be computed. */
const YOUNG_SEGMENT_BYTES = 150_000;

export function hooks(bench: Bench): Row[] {
  const [large, small] = [bench.transcript(bench.mainSize), bench.transcript(HOOK_MEGABYTES)];
  const young = soonAfterCompaction(large, YOUNG_SEGMENT_BYTES);
  const everyTurn = [
    ...[laterRun, firstRun].flatMap((run) => [stopHook(large), statusLine(large)].map(run)),
    ...[stopHook(young), statusLine(young)].map((each) => ({ ...each, name: `${each.name}, not yet red` })),
  ];
  return [
    ...overBareNode(bench, everyTurn, 50),
    ...overBareNode(bench, [firstRun(stopHook(small)), ...compactionHooks(small)], 150),
  ];
}

function overBareNode({ stopwatch, runs }: Bench, contenders: Contender[], most: number): Row[] {
  // These are short, so they get more runs.
  const [floor, ...timings] = stopwatch.race([bareNode(contenders[0].transcript), ...contenders], 2 * runs + 1);
  return contenders.map(({ name, transcript }, index) => ({
    figure: `${name}, ${nameOf(transcript)}`,
    measured: `${ms(timings[index].wall - floor.wall)} over \`node -e 0\``,
    target: `At most ${most} ms`,
    isMet: timings[index].wall - floor.wall <= most,
  }));
}
