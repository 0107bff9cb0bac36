import { Readable } from 'node:stream';
import { mock } from 'node:test';
import { format } from 'node:util';
import { main } from '../../src/cli/main';
import { setLanguage } from '../../src/l10n/t';

/** Runs the command line in this process, which for that time has the given surroundings. One call at a time. */
export async function callInProcess(args: string[], { bundle, input, cwd, env }) {
  const printed = { stdout: '', stderr: '' };
  const [own, ownFolder, started] = [{ env: process.env, argv: process.argv }, process.cwd(), performance.now()];
  process.chdir(cwd);
  Object.assign(process, { env, argv: [process.execPath, bundle, ...args] });
  const mocks = [
    mock.method(console, 'log', (...parts) => (printed.stdout += `${format(...parts)}\n`)),
    mock.method(console, 'error', (...parts) => (printed.stderr += `${format(...parts)}\n`)),
    mock.getter(process, 'stdin', () => Readable.from([input])),
    mock.method(process, 'uptime', () => (performance.now() - started) / 1000),
    mock.method(process, 'exit', () => {
      throw new Error('The command gave up and ended its process.');
    }),
  ];
  try {
    return { code: await main(args), ...printed };
  } finally {
    for (const one of mocks) one.mock.restore();
    Object.assign(process, own).chdir(ownFolder);
    setLanguage('en');
  }
}
