import type { Bench } from '../bench';
import { fromPageCache, parseEveryLine, peers, status, summary } from '../contenders';
import { ms, nameOf, sizeName, times, type Row } from '../report';
import type { Contender, Timing } from '../stopwatch';

export function againstPeers({ transcript, mainSize, stopwatch, runs, folder }: Bench): Row[] {
  const file = transcript(mainSize);
  const contenders = [status(file), parseEveryLine(file), ...peers(file, folder)];
  const [ours, floor, ...theirs] = stopwatch.race(contenders, runs).map(({ wall }) => wall);
  const fastest = Math.min(...theirs);
  return [
    {
      figure: `Cold \`status\`, ${nameOf(file)}`,
      measured: `${ms(ours)}: ${times(fastest / ours)} as fast as the fastest peer`,
    },
    {
      figure: 'The same',
      measured: `${times(floor / ours)} as fast as parsing every line`,
    },
  ];
}

export function wholeFile({ transcript, mainSize, stopwatch, runs }: Bench): Row[] {
  const flat = transcript(mainSize, false);
  const ours = [status(flat), summary(transcript(mainSize)), summary(flat)];
  const [floor, ...timings] = stopwatch.race([parseEveryLine(flat), ...ours], runs);
  const peak = Math.max(...timings.map(({ peakMegabytes }) => peakMegabytes));
  return [
    ...ours.map((contender, index) => againstFloor(contender, timings[index], floor)),
    {
      figure: `Peak memory of these, ${sizeName(mainSize)}`,
      measured: `${Math.round(peak)} MB`,
    },
  ];
}

function againstFloor({ name, transcript }: Contender, { wall }: Timing, floor: Timing): Row {
  return {
    figure: `Cold ${name}, ${nameOf(transcript)}`,
    measured: `${ms(wall)}: ${times(wall / floor.wall)} parsing every line`,
  };
}

/** One run at each size: the largest takes too long for more. */
export function growth({ transcript, sizes, stopwatch }: Bench): Row[] {
  if (sizes.length < 2) return [];
  const jobs = [
    { figure: '`status`', at: (size: number) => status(transcript(size)) },
    { figure: '`status`, no compaction', at: (size: number) => status(transcript(size, false)) },
    { figure: '`summary`', at: (size: number) => summary(transcript(size)) },
  ];
  return jobs.map(({ figure, at }) => {
    const contenders = sizes.map(at).map(fromPageCache);
    const perByte = stopwatch.race(contenders, 1).map(({ wall }, index) => wall / contenders[index].transcript.bytes);
    const steps = perByte.slice(1).map((cost, index) => (10 * cost) / perByte[index]);
    return {
      figure: `Ten times the input: ${figure}`,
      measured: steps.map((step, index) => `${times(step)} to ${sizeName(sizes[index + 1])}`).join(', '),
    };
  });
}
