// Stands in for the desktop program that `runTests` starts: it takes the same arguments, runs the tests in
// code-server's extension host, and exits with their result.
import { parseArgs } from 'node:util';
import { main } from '../../scripts/setup/programs.mjs';
import { openBrowser } from './browser';
import { startCodeServer } from './code-server';

const TIME_LIMIT_MS = 600_000;
const START_UP_CHATTER = /connection token|Creating a socket|builtin extensions|^\[(Service Worker|reconnection)/;

void main(async () => {
  const { values, positionals } = parseArgs({ strict: false });
  const profile = ['user-data-dir', 'extensions-dir'].map((name) => `--${name}=${values[name]}`);
  const [server, browser] = await Promise.all([
    startCodeServer({ profile, env: process.env }),
    openBrowser(process.env),
  ]);
  const address = server.address({
    open: positionals[0],
    extensionDevelopmentPath: String(values.extensionDevelopmentPath),
    extensionTestsPath: String(values.extensionTestsPath),
  });

  try {
    let finish: (code: number) => void;
    const finished = new Promise<number>((resolve, reject) => {
      finish = resolve;
      setTimeout(() => reject(new Error('The extension host gave no result in ten minutes.')), TIME_LIMIT_MS).unref();
    });
    // The workbench looks for these two functions when it runs tests.
    await browser.page.exposeFunction('codeAutomationExit', (code: number) => finish(code));
    await browser.page.exposeFunction('codeAutomationLog', (_level: string, parts: unknown[]) => {
      if (!START_UP_CHATTER.test(String(parts[0]))) console.log(...parts);
    });
    await browser.page.goto(address);
    process.exitCode = await finished;
  } finally {
    await server.close();
    await browser.close();
  }
}).then(() => process.exit());
