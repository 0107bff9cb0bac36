import { chromium, type BrowserContextOptions } from 'playwright-core';
import { ensureChromium } from '../../scripts/setup/chromium.mjs';

const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-quic'];

/** A page in a headless Chromium that can reach nothing but loopback. */
export async function openBrowser(env: NodeJS.ProcessEnv, options: BrowserContextOptions = {}) {
  const browser = await chromium.launch({
    executablePath: ensureChromium(),
    args: [...OFFLINE, '--disable-gpu'],
    env: env as Record<string, string>,
  });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    locale: 'en-US',
    ...options,
  });
  page.setDefaultTimeout(20_000);
  page.setDefaultNavigationTimeout(60_000);
  return { page, close: () => browser.close() };
}
