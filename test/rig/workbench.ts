import { basename, dirname, join, resolve } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { openBrowser } from './browser';
import { startCodeServer } from './code-server';
import { createProfile } from './editor-profile';
import type { Sandbox } from './sandbox';
import { editorOf } from './ui/editor';
import { notificationsOf } from './ui/notifications';
import { quickPickOf } from './ui/quick-pick';
import { statusOf } from './ui/status';
import { terminalOf } from './ui/terminal';
import { treeOf } from './ui/tree';

export const THEMES = { dark: 'Default Dark Modern', light: 'Default Light Modern' };

/** These put menus, dialogs and terminal text into the page, where a test can read them. */
const READABLE_SETTINGS = {
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.localEchoEnabled': 'off',
  'terminal.integrated.enablePersistentSessions': false,
  'terminal.integrated.initialHint': false,
  // Otherwise a new terminal restarts when the git extension has loaded, and loses what was typed.
  'terminal.integrated.environmentChangesRelaunch': false,
  'workbench.reduceMotion': 'on',
};

export interface WorkbenchOptions {
  /** The folder of the extension under development. The default is this repository. */
  extension?: string;
  /** A package to install into the clean editor, in place of `extension`. */
  vsix?: string;
  /** The default is the sandbox's project. Several make a multi-root workspace, none an empty window. */
  folders?: string[];
  isRestricted?: boolean;
  theme?: keyof typeof THEMES;
  settings?: object;
  env?: Record<string, string>;
  /** Such as `viewport` and `deviceScaleFactor`. */
  browser?: BrowserContextOptions;
}

export type Workbench = Awaited<ReturnType<typeof openWorkbench>>;

/** Real VS Code in Chromium, on a sandbox. It is slow to start, so open one for a whole test file. */
export async function openWorkbench(sandbox: Sandbox, options: WorkbenchOptions = {}) {
  const { vsix, theme = 'dark', extension = resolve(__dirname, '../..') } = options;
  const settings = { ...READABLE_SETTINGS, 'workbench.colorTheme': THEMES[theme], ...options.settings };
  const env = { ...sandbox.env, ...options.env };
  const [server, browser] = await Promise.all([
    startCodeServer({ profile: createProfile(sandbox, settings), env, vsix, isRestricted: options.isRestricted }),
    openBrowser(sandbox.env, { colorScheme: theme, ...options.browser }),
  ]);
  const { page } = browser;

  function workspaceOf(folders: string[]) {
    if (folders.length < 2) return folders.at(0);
    const workspace = { folders: folders.map((path) => ({ path })) };
    return sandbox.write(join(sandbox.root, 'test.code-workspace'), JSON.stringify(workspace));
  }

  /** Loads the window anew, which restarts the extension. */
  async function reopen(folders = options.folders ?? [sandbox.project]) {
    await page.goto(
      server.address({ open: workspaceOf(folders), extensionDevelopmentPath: vsix ? undefined : extension }),
    );
    await page.waitForFunction('performance.getEntriesByName("code/didStartWorkbench").length > 0', null, {
      timeout: 60_000,
    });
  }

  async function close() {
    if (process.env.LAST_SCREENSHOT) await page.screenshot({ path: process.env.LAST_SCREENSHOT });
    await server.close();
    await browser.close();
  }

  await reopen().catch(async (error) => {
    await close();
    throw error;
  });
  const quickPick = quickPickOf(page);
  return {
    page,
    quickPick,
    runCommand: quickPick.runCommand,
    status: statusOf(page),
    notifications: notificationsOf(page),
    tree: treeOf(page),
    editor: editorOf(page),
    terminal: terminalOf(page, sandbox),
    clipboard: {
      read: () => page.evaluate(() => navigator.clipboard.readText()),
      write: (text: string) => page.evaluate((value) => navigator.clipboard.writeText(value), text),
    },
    async installExtension(file: string) {
      await quickPick.runCommand('Extensions: Install from VSIX...');
      await quickPick.items();
      await page.locator('.quick-input-box input').fill(`${dirname(file)}/`);
      await quickPick.pick(basename(file));
    },
    reopen,
    close,
  };
}
