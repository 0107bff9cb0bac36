import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import Mocha from 'mocha';
import TallyReporter from '../rig/tally-reporter';

/** VS Code calls this inside the extension host. The bundled tests lie beside it. */
export async function run() {
  const grep = process.env.TEST_GREP;
  // The host's console forwards arguments without filling in mocha's %s.
  Object.assign(Mocha.reporters.Base, { consoleLog: (...parts: unknown[]) => console.log(format(...parts)) });
  const mocha = new Mocha({ reporter: TallyReporter, timeout: 60_000, slow: 5000, forbidOnly: true, grep });
  const files = readdirSync(__dirname).filter((name) => name.endsWith('.test.js'));
  for (const name of files.sort()) mocha.addFile(join(__dirname, name));

  const runner = await new Promise<Mocha.Runner>((resolve) => {
    const started = mocha.run(() => setImmediate(() => resolve(started)));
  });
  if (runner.failures > 0) throw new Error(`${runner.failures} extension-host tests failed.`);
  if (runner.total === 0 && !grep) throw new Error('No extension-host test ran.');
}
