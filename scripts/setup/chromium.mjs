import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { canUseApt, installWithApt } from './apt.mjs';
import { findProgram } from './programs.mjs';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const FONTS = { 'fonts-noto-color-emoji': ':charset=1f7e2', 'fonts-noto-cjk': ':lang=ko' };

const findChromium = () =>
  process.env.CHROMIUM_PATH ??
  findProgram('chromium', 'google-chrome', 'chromium-browser') ??
  [MAC_CHROME].find(existsSync);

const hasFont = (pattern) => Boolean(spawnSync('fc-list', [pattern]).stdout?.length);

/** Returns Chromium's path. As root, apt first installs what is missing of it and its emoji and CJK fonts. */
export function ensureChromium() {
  if (canUseApt()) {
    const missing = Object.keys(FONTS).filter((name) => !hasFont(FONTS[name]));
    if (!findChromium()) missing.push('chromium');
    if (missing.length > 0) installWithApt(missing);
  }
  const chromium = findChromium();
  if (chromium) return chromium;
  throw new Error(
    `Chromium is missing. Run "sudo apt-get install chromium ${Object.keys(FONTS).join(' ')}", or set CHROMIUM_PATH.`,
  );
}
