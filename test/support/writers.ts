import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { parseSnapshot } from '../../src/snapshots/format';
import { snapshotsFolder } from '../../src/snapshots/names';
import { put, temporaryFolder } from './folder';
import { contentOf } from './snapshot-writer';

/** In percent of the time that a first save takes: long enough for two saves and a restore. */
const LATEST_KILL = 300;
const MAIN = `require('./snapshot-writer').write(process.argv[2], process.argv[3], Number(process.argv[4]))
  .catch((error) => { console.error(error.message); process.exitCode = 1; })`;
let program: string | undefined;

/** Real processes that write one project's snapshots, and the account of what must then be on disk. */
export class Writers {
  readonly saved: string[] = [];
  private readonly handWritten: string[] = [];
  private readonly folder: string;
  private started = 0;

  constructor(private readonly project = temporaryFolder()) {
    this.folder = snapshotsFolder(project);
    if (program !== undefined) return;
    program = join(temporaryFolder(), 'writer.js');
    buildSync({ stdin: { contents: MAIN, resolveDir: __dirname }, bundle: true, platform: 'node', outfile: program });
  }

  /** Returns what the writer complained of. `maxBlocks` limits the size of any file that it writes. */
  async run(saves: number, { killAt = undefined, maxBlocks = undefined } = {}) {
    const script = `${maxBlocks ? `ulimit -f ${maxBlocks};` : ''} exec "$@"`;
    const args = [process.execPath, program, this.project, `writer${++this.started}`, String(saves)];
    const child = spawn('sh', ['-c', script, 'sh', ...args], { env: { PATH: '/usr/bin:/bin' } });
    let [output, errors] = ['', ''];
    child.stdout.on('data', (data) => (output += data));
    child.stderr.on('data', (data) => (errors += data));
    if (killAt !== undefined)
      child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), (parseFloat(output) * killAt) / 100));
    await once(child, 'close');
    this.saved.push(...output.split('\n').slice(1, -1));
    return errors.trim();
  }

  /** Kills writers at seeded moments, over a hand-written `current.md` every other time. Returns the faults. */
  async kill(times: number, seed: number) {
    const faults = [];
    for (const [nth, killAt] of fc.sample(fc.noBias(fc.nat(LATEST_KILL)), { seed, numRuns: times }).entries()) {
      if (nth % 2 === 0) this.writeByHand();
      const complaint = await this.run(Infinity, { killAt });
      faults.push(...(complaint ? [complaint] : []), ...this.faults());
    }
    return faults;
  }

  writeByHand() {
    // Typing over one's own notes would lose them with no writer at fault.
    const current = join(this.folder, 'current.md');
    if (this.handWritten.length > 0 && readFileSync(current, 'utf8') === this.handWritten.at(-1)) return;
    this.handWritten.push(`My own notes, number ${this.handWritten.length}\n`);
    put(current, this.handWritten.at(-1));
  }

  /** Every file that is not whole, and everything that was saved or written by hand and is gone. */
  faults() {
    const missing = new Set([...this.saved, ...this.handWritten]);
    const torn = readdirSync(this.folder).filter((name) => {
      if (!name.endsWith('.md')) return false;
      const text = readFileSync(join(this.folder, name), 'utf8');
      const { session, time } = parseSnapshot(text).facts;
      if (session === undefined || name !== 'current.md') missing.delete(session ?? text);
      return session === undefined ? !this.handWritten.includes(text) : text !== contentOf(session, time);
    });
    return [...torn.map((name) => `torn: ${name}`), ...[...missing].map((what) => `lost: ${what}`)];
  }
}
