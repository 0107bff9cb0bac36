import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { installedHooks } from '../../src/guard/presence';
import { temporaryFolder } from './folder';
import { installProduct } from './product';

export const USERS_SETTINGS = `{
\t"permissions": { "deny": [${Array.from({ length: 300 }, (_, n) => `"Read(./secret-${n})"`).join(', ')}] },
\t"env": { "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE": "80" }
}`;
const HOOK_COUNT = 7;

// On, on with another line, off. It prints how long a round took, so that a kill can fall anywhere in the next.
const MAIN = `
const { planAndApply } = require('../../src/guard/plan');
const { planGuardOff } = require('../../src/guard/turn-off');
const { planGuardOn } = require('../../src/guard/turn-on');
const [project, bundle, rounds] = process.argv.slice(2);
require('../../src/session/setup').loadSetup(process.env).then(async (setup) => {
  const options = { scope: 'project', project, window: 400000, installation: { bundle, runtime: process.execPath } };
  for (let round = 0; round < Number(rounds); round++) {
    const start = performance.now();
    for (const percent of [65, 50]) await planAndApply(setup, () => planGuardOn(setup, { ...options, percent }));
    await planAndApply(setup, () => planGuardOff(setup, { project, all: true }));
    console.log(performance.now() - start);
  }
}).catch((error) => console.error(error.message));`;
let program: string | undefined;

/** Real processes that turn one project's guard on and off, and the account of what must then be on disk. */
export class SettingsWriters {
  readonly product = installProduct();
  /** How many kills left the guard on. */
  leftOn = 0;

  constructor() {
    this.product.write(this.product.localSettings, USERS_SETTINGS);
    if (program !== undefined) return;
    program = join(temporaryFolder(), 'writer.js');
    const stdin = { contents: MAIN, resolveDir: __dirname };
    buildSync({ stdin, bundle: true, platform: 'node', mainFields: ['module', 'main'], outfile: program });
  }

  /** Returns what the writer complained of. `killAt` is in percent of a round. */
  async run(rounds: number, killAt?: number) {
    const { project, installation, env } = this.product;
    const child = spawn(process.execPath, [program, project, installation.bundle, String(rounds)], { env });
    let errors = '';
    child.stderr.on('data', (data) => (errors += data));
    child.stdout.once('data', (took) => {
      if (killAt !== undefined) setTimeout(() => child.kill('SIGKILL'), (parseFloat(took) * killAt) / 100);
    });
    await once(child, 'close');
    return errors.trim();
  }

  /** Kills writers at seeded moments. Each next writer's first round has to undo what the last one left. */
  async kill(times: number, seed: number) {
    const faults = [];
    for (const killAt of fc.sample(fc.noBias(fc.nat(100)), { seed, numRuns: times })) {
      faults.push(await this.run(Infinity, killAt), this.fault());
      if (this.text() !== USERS_SETTINGS) this.leftOn++;
    }
    return [...faults, await this.faultOnceOff()].filter(Boolean);
  }

  /** The file is the user's own, or the user's with the whole guard. */
  fault() {
    if (this.text() === USERS_SETTINGS) return undefined;
    const { hooks, permissions } = JSON.parse(this.text());
    return installedHooks(hooks).length === HOOK_COUNT && permissions.deny.length === 300
      ? undefined
      : `torn: ${this.text()}`;
  }

  async faultOnceOff() {
    const { stderr } = await this.product.call(['guard', 'off']);
    return this.text() === USERS_SETTINGS ? stderr : `not restored: ${stderr} ${this.text().slice(-300)}`;
  }

  private text() {
    return readFileSync(this.product.localSettings, 'utf8');
  }
}
