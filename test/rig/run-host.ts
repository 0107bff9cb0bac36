// Runs test/host in a real extension host, on an empty project in a sandbox.
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { quote } from 'shell-quote';
import { ensureChromium } from '../../scripts/setup/chromium.mjs';
import { ensureCodeServer } from '../../scripts/setup/code-server.mjs';
import { main, repository } from '../../scripts/setup/programs.mjs';
import { DESKTOP_FLAGS, displayEnv, downloadDesktop, wantsDesktop } from './desktop';
import { createProfile } from './editor-profile';
import { createSandbox, type Sandbox } from './sandbox';

async function bundleTests({ root }: Sandbox) {
  const outdir = join(root, 'host');
  await build({
    absWorkingDir: repository,
    entryPoints: ['test/host/index.ts', 'test/host/*.test.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['vscode', 'mocha'],
    logLevel: 'error',
  });
  symlinkSync(join(repository, 'node_modules'), join(outdir, 'node_modules'));
  return join(outdir, 'index.js');
}

function writeLauncher(sandbox: Sandbox) {
  ensureCodeServer();
  const command = quote([process.execPath, require.resolve('tsx/cli'), join(__dirname, 'host-launcher.ts')]);
  const script = `#!/bin/sh\nCHROMIUM_PATH=${quote([ensureChromium()])} exec ${command} "$@"\n`;
  const launcher = sandbox.write(join(sandbox.root, 'launch-code-server'), script);
  chmodSync(launcher, 0o755);
  return launcher;
}

void main(async () => {
  const sandbox = createSandbox();
  const desktop = wantsDesktop() ? await downloadDesktop() : undefined;
  console.log(`Extension host: ${desktop ? 'desktop VS Code' : 'code-server'}`);
  const options = {
    vscodeExecutablePath: desktop ?? writeLauncher(sandbox),
    extensionDevelopmentPath: repository,
    extensionTestsPath: await bundleTests(sandbox),
    launchArgs: [sandbox.project, ...createProfile(sandbox), ...DESKTOP_FLAGS],
  };
  // runTests hands the editor all of this process's environment.
  const { TEST_TALLY, TEST_GREP, CODE_SERVER_VERSION } = process.env;
  process.env = { ...sandbox.env, ...displayEnv(), TEST_TALLY, TEST_GREP, CODE_SERVER_VERSION };
  await runTests(options);
});
