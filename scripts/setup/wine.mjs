import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.mjs';
import { installWithConda } from './conda.mjs';
import { findProgram, repository, run } from './programs.mjs';

const NODE_VERSION = '20.20.0';
const SET_UP_MS = 10 * 60_000;

/** Installs Wine, a Windows of its own and Node for Windows, unless they are there. */
export function ensureWine() {
  if (!findProgram('wine') && canUseApt()) installWithApt(['wine', 'wine64']);
  const wine = findProgram('wine');
  if (!wine) throw new Error('Wine is missing. Run "sudo apt-get install wine wine64".');

  const node = join(repository, '.cache', `node-windows-${NODE_VERSION}`, 'node.exe');
  if (!existsSync(node)) installWithConda('nodejs', NODE_VERSION, join(node, '..'), 'win-64');

  const prefix = join(repository, '.cache', 'wine');
  if (!existsSync(prefix)) makeWindows(wine, prefix);
  return { wine, node, drive: realpathSync(join(prefix, 'drive_c')), env: environmentOf(prefix) };
}

function environmentOf(prefix) {
  return {
    PATH: process.env.PATH,
    // Wine links the user's folders to those of HOME.
    HOME: prefix,
    LANG: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Without these, Wine asks for no download, adds nothing to the desktop's menus, and waits in no debugger.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  };
}

/** It is made under another name, so that one which was interrupted is never used. */
function makeWindows(wine, prefix) {
  console.log('Setting up Wine in .cache');
  const draft = `${prefix}-draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const options = { env: environmentOf(draft), timeout: SET_UP_MS };
  run(wine, ['wineboot', '--init'], options);
  // Node refuses to start on the Windows 7 that older versions of Wine claim to be.
  run(wine, ['winecfg', '-v', 'win10'], options);
  // The server writes the registry as it ends.
  spawnSync('wineserver', ['--wait'], options);
  renameSync(draft, prefix);
}
