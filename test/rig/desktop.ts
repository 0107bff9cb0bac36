import { resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';

const DISPLAY_VARIABLES = ['DISPLAY', 'WAYLAND_DISPLAY', 'XDG_RUNTIME_DIR', 'XAUTHORITY'];

/** Without this, an editor in a new HOME asks for a keychain. */
export const DESKTOP_FLAGS = ['--use-inmemory-secretstorage'];

/** What a desktop program needs from the real environment to show a window. */
export const displayEnv = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => DISPLAY_VARIABLES.includes(name)));

/** Naming a version of code-server asks for code-server. */
export const wantsDesktop = () =>
  !process.env.CODE_SERVER_VERSION &&
  (process.platform === 'darwin' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY));

/** The path of a desktop VS Code in .cache, unless it cannot be downloaded. */
export async function downloadDesktop() {
  const version = process.env.VSCODE_VERSION ?? '1.114.0';
  try {
    return await downloadAndUnzipVSCode({ version, cachePath: resolve(__dirname, '../../.cache/vscode') });
  } catch (error) {
    // Another editor would not answer the question about this one.
    if (process.env.VSCODE_VERSION) throw error;
    console.log(`Desktop VS Code could not be downloaded (${error}).`);
    return undefined;
  }
}
