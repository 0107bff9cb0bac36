// Usage: npx tsx bench/stress/snapshots.ts [FOLDER]. FOLDER is an empty file system of about 1 MB, which is filled.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Writers } from '../../test/support/writers';

const KILLS = 500;
/** The folder is checked after every kill, so each round starts a new one. */
const KILLS_IN_A_ROUND = 25;
const WRITERS = 8;
const SAVES_EACH = 50;

function report(what: string, saves: number, faults: string[]) {
  console.log([`${what}: ${saves} saves, ${faults.length} faults`, ...new Set(faults)].join('\n  '));
  if (faults.length > 0 || saves === 0) process.exitCode = 1;
}

async function kills() {
  const faults = [];
  let saves = 0;
  for (let round = 0; round < KILLS / KILLS_IN_A_ROUND; round++) {
    const writers = new Writers();
    faults.push(...(await writers.kill(KILLS_IN_A_ROUND, round)));
    saves += writers.saved.length;
  }
  report(`${KILLS} kills`, saves, faults);
}

async function race() {
  const writers = new Writers();
  writers.writeByHand();
  const complaints = await Promise.all(Array.from({ length: WRITERS }, () => writers.run(SAVES_EACH)));
  report(`${WRITERS} writers at once`, writers.saved.length, [...complaints.filter(Boolean), ...writers.faults()]);
}

async function fullDisk(folder: string) {
  const project = mkdtempSync(join(folder, 'project'));
  const writers = new Writers(project);
  writers.writeByHand();
  const complaint = await writers.run(SAVES_EACH);
  const faults = [
    ...(complaint.endsWith('the disk is full.') ? [] : [`no full disk: ${complaint}`]),
    ...writers.faults(),
  ];
  report('A full disk', writers.saved.length, faults);
  rmSync(project, { recursive: true });
}

void kills()
  .then(race)
  .then(() => process.argv[2] && fullDisk(process.argv[2]));
