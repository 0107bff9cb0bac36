// Usage: npx tsx bench/stress/settings.ts
import { SettingsWriters } from '../../test/support/settings-writers';

const KILLS = 500;
const WRITERS = 8;
const ROUNDS_EACH = 10;

function report(what: string, faults: string[]) {
  console.log([`${what}: ${faults.length} faults`, ...new Set(faults)].join('\n  '));
  if (faults.length > 0) process.exitCode = 1;
}

async function main() {
  const writers = new SettingsWriters();
  const faults = await writers.kill(KILLS, 1);
  report(`${KILLS} kills, of which ${writers.leftOn} left the guard on`, faults);
  const complaints = await Promise.all(Array.from({ length: WRITERS }, () => writers.run(ROUNDS_EACH)));
  report(`${WRITERS} writers at once`, [...complaints, await writers.faultOnceOff()].filter(Boolean));
}

void main();
