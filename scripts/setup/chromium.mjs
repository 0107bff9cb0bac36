import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram, run } from './programs.mjs';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const FONTS = { 'fonts-noto-color-emoji': ':charset=1f7e2', 'fonts-noto-cjk': ':lang=ko' };

const findChromium = () =>
  process.env.CHROMIUM_PATH ??
  findProgram('chromium', 'google-chrome', 'chromium-browser') ??
  [MAC_CHROME].find(existsSync);

const hasFont = (pattern) => Boolean(spawnSync('fc-list', [pattern]).stdout?.length);

/** Returns Chromium's path. As root, apt first installs what is missing of it and its emoji and CJK fonts. */
export function ensureChromium() {
  if (process.getuid() === 0 && findProgram('apt-get')) {
    const missing = Object.keys(FONTS).filter((name) => !hasFont(FONTS[name]));
    if (!findChromium()) missing.push('chromium');
    if (missing.length > 0) install(missing);
  }
  const chromium = findChromium();
  if (chromium) return chromium;
  throw new Error(
    `Chromium is missing. Run "sudo apt-get install chromium ${Object.keys(FONTS).join(' ')}", or set CHROMIUM_PATH.`,
  );
}

function install(packages) {
  console.log(`Installing ${packages.join(', ')} with apt`);
  const quiet = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 'inherit'] };
  run('apt-get', ['update'], quiet);
  run('apt-get', ['install', '-y', '--no-install-recommends', ...packages], quiet);
}
