import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, relative, win32 } from 'node:path';
import { canUseApt, installWithApt } from './apt.mjs';
import { installWithConda } from './conda.mjs';
import { findProgram, repository, run } from './programs.mjs';

const NODE_VERSION = '20.20.0';
const SET_UP_MS = 10 * 60_000;

function ensureWine() {
  if (!findProgram('wine') && canUseApt()) installWithApt(['wine', 'wine64']);
  const wine = findProgram('wine');
  if (wine) return wine;
  throw new Error('Wine is missing. Run "sudo apt-get install wine wine64".');
}

function ensureNodeForWindows() {
  const node = join(repository, '.cache', `node-windows-${NODE_VERSION}`, 'node.exe');
  if (!existsSync(node)) installWithConda('nodejs', NODE_VERSION, dirname(node), 'win-64');
  return node;
}

/** A new Windows in an empty folder, so that no run depends on an earlier one. `pathOf` names a file on its drive. */
export function startWine(folder) {
  const [wine, node] = [ensureWine(), ensureNodeForWindows()];
  const [prefix, home] = [join(folder, 'wine'), join(folder, 'home')];
  mkdirSync(home);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Without these parts, Wine asks for no download, adds nothing to the desktop's menus, and waits in no debugger.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  };
  console.log('Starting Wine');
  // Node refuses to start on the Windows 7 that older versions of Wine claim to be.
  run(wine, ['winecfg', '-v', 'win10'], { env, timeout: SET_UP_MS });
  const drive = join(prefix, 'drive_c');
  return {
    node: [wine, node],
    env,
    drive,
    pathOf: (path) => win32.join('C:\\', relative(drive, path)),
    stop() {
      for (const option of ['--kill', '--wait']) spawnSync('wineserver', [option], { env, timeout: SET_UP_MS });
    },
  };
}
