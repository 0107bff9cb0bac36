// Bundled and run in a new process for each figure, so that the code is as cold as it is in the editor.
import { once } from 'node:events';
import { appendFileSync, promises, readFileSync, statSync, truncateSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Monitor } from '../../../src/following/monitor';
import { auditCompactions } from '../../../src/session/audit';
import { sessionInFile } from '../../../src/session/session';
import { loadSetup, type Setup } from '../../../src/session/setup';
import { summarise } from '../../../src/session/summarise';
import { TimelineReader } from '../../../src/timeline/reader';

/** V8 compacts its heap once, within about 20 s of the start-up work. */
const SETTLE_MS = 26_000;
const IDLE_MS = 20_000;
const BETWEEN_LINES_MS = 15;

const [probe, path] = process.argv.slice(2);

async function nextStatus(monitor: Monitor) {
  for (;;) {
    const [{ reading }] = await once(monitor, 'read');
    if (reading.kind === 'failed') throw new Error(reading.cause);
    if (reading.kind === 'read') return;
  }
}

async function follow(setup: Setup) {
  const monitor = new Monitor(() => setup, { folders: () => [process.cwd()], runsInTerminal: async () => false });
  await Promise.all([nextStatus(monitor), monitor.scan()]);
  return monitor;
}

async function longestBlock(work: () => Promise<unknown>) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // A block is seen only between two ticks of the timer.
  await sleep(10);
  await work();
  await sleep(10);
  return delays.max / 1e6;
}

/** From the write of each line on standard input to the new status, the watcher included. */
async function updates(setup: Setup) {
  const { size } = statSync(path);
  const monitor = await follow(setup);
  const delays = [];
  for (const line of readFileSync(0, 'utf8').split('\n')) {
    await sleep(BETWEEN_LINES_MS);
    appendFileSync(path, `${line}\n`);
    const began = performance.now();
    await nextStatus(monitor);
    delays.push(performance.now() - began);
  }
  truncateSync(path, size);
  return delays;
}

async function idle(setup: Setup) {
  let opened = 0;
  const { open } = promises;
  promises.open = (file, ...rest) => {
    if (String(file).endsWith('.jsonl')) opened++;
    return open(file, ...rest);
  };
  await follow(setup);
  await sleep(SETTLE_MS);
  if (opened === 0) throw new Error('The first read was not seen, so later ones would not be either.');
  const [openedBefore, usageBefore] = [opened, process.cpuUsage()];
  await sleep(IDLE_MS);
  const { user, system } = process.cpuUsage(usageBefore);
  return { opened: opened - openedBefore, percent: (100 * (user + system)) / 1000 / IDLE_MS };
}

const PROBES = {
  updates,
  idle,
  status: (setup: Setup) => longestBlock(() => follow(setup)),
  summary: (setup: Setup) => longestBlock(async () => summarise(await sessionInFile(path), setup)),
  audit: (setup: Setup) => longestBlock(async () => auditCompactions(await sessionInFile(path), setup)),
  timeline: (setup: Setup) => longestBlock(async () => new TimelineReader(await sessionInFile(path)).read(setup)),
};
export type Probe = keyof typeof PROBES;

// The monitor's timer and watchers keep no process alive.
setInterval(() => undefined, 60_000);
void loadSetup(process.env)
  .then(PROBES[probe])
  .then((result) => process.stdout.write(JSON.stringify(result), () => process.exit()));
