import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSample, SAMPLE_PROJECT } from '../sample/session';
import { TURNS } from '../sample/turns';
import { startCodeServer } from '../test/rig/code-server';
import { DESKTOP_FLAGS, displayEnv, downloadDesktop, wantsDesktop } from '../test/rig/desktop';
import { createProfile, userDataOf } from '../test/rig/editor-profile';
import { startProcess } from '../test/rig/processes';
import { createSandbox, type Sandbox } from '../test/rig/sandbox';
import { until } from '../test/rig/until';
import { findProgram, repository } from './setup/programs.mjs';

const TIME_TO_LOOK_AROUND_MS = 15_000;
const TIME_BETWEEN_TURNS_MS = 6000;

/** An extension host makes its log folder when a window opens, on the desktop and in a browser alike. */
function hasWindow(sandbox: Sandbox) {
  const logs = join(userDataOf(sandbox), 'logs');
  return existsSync(logs) && readdirSync(logs, { recursive: true }).some((name) => name.includes('exthost'));
}

/** Tells whether a window opened. Closing it ends the demo. */
async function openDesktop(sandbox: Sandbox, profile: string[]) {
  const installed = findProgram('code');
  const program = installed ?? (await downloadDesktop());
  if (!program) return false;
  const args = [
    ...[sandbox.project, `--extensionDevelopmentPath=${repository}`, '--disable-workspace-trust'],
    ...[...profile, ...DESKTOP_FLAGS],
    // The installed command returns at once, and an unpacked download cannot set up Chromium's sandbox on Linux.
    ...(installed ? ['--wait'] : process.platform === 'linux' ? ['--no-sandbox'] : []),
  ];
  const editor = startProcess(program, args, { env: { ...sandbox.env, ...displayEnv() } });
  editor.stdin.end();
  for (const stream of [editor.stdout, editor.stderr]) stream.resume();
  await once(editor, 'spawn');
  await until(() => hasWindow(sandbox) || (editor.exitCode ?? editor.signalCode) !== null, Infinity);
  if (!hasWindow(sandbox)) {
    console.log('Desktop VS Code did not open, so code-server takes its place.');
    return false;
  }
  editor.once('exit', () => process.exit());
  return true;
}

async function openInBrowser(sandbox: Sandbox, profile: string[]) {
  const server = await startCodeServer({ profile, env: sandbox.env });
  const address = server.address({ open: sandbox.project, extensionDevelopmentPath: repository });
  console.log(`Open this address in a browser. The session goes on once you are there.\n\n  ${address}\n`);
  await until(() => hasWindow(sandbox), Infinity);
}

/** Opens an editor on the sample session, and plays it from green to red. */
export async function runDemo() {
  const sandbox = createSandbox({ projectName: SAMPLE_PROJECT });
  const sample = createSample(sandbox);
  sample.playTurn();
  sample.saveSnapshot();

  const profile = createProfile(sandbox);
  if (!(wantsDesktop() && (await openDesktop(sandbox, profile)))) await openInBrowser(sandbox, profile);
  console.log('Watch the light in the status bar, and rest the mouse on it.');
  await sleep(TIME_TO_LOOK_AROUND_MS);

  const firstYellow = TURNS.find(({ level }) => level === 'yellow');
  for (let turn = sample.playTurn(); turn; turn = sample.playTurn()) {
    console.log(`  > ${turn.prompt}`);
    if (turn === firstYellow) sample.saveSnapshot();
    await sleep(TIME_BETWEEN_TURNS_MS);
  }
  console.log('Now run "Context Guard: Compact session" (F1), and open Context Guard in the activity bar.');
  console.log('Ctrl+C ends the editor and removes its temporary files.');
}
