import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { version } from '../../package.json';
import { readText } from '../files/if-present';
import { cannotRead } from '../l10n/problem';
import type { Setup } from '../session/setup';
import { realFolder } from '../state/path-key';
import type { SharedState } from '../state/shared-state';
import { isWithin } from '../text/paths';
import { compareVersions } from '../text/versions';
import {
  forgetAllInstallations,
  installationsOf,
  noteConfigFolder,
  registerInstallation,
  type Installation,
} from './installations';
import { BUNDLE, cmdLauncher, LAUNCHER, shLauncher } from './launcher-scripts';
import { withGuardLock } from './lock';

const KEY = ['launcher'];
const installed = z.object({ version: z.string() });

/** Hooks run from here, because the extension's own folder goes with each update. */
export function launcherFolder(state: SharedState): string {
  return state.pathOf(['bin']);
}

export function hasLauncher(state: SharedState): boolean {
  return [BUNDLE, LAUNCHER].every((name) => existsSync(join(launcherFolder(state), name)));
}

/** Keeps the launcher up to date with this installation, if the guard was ever turned on. */
export async function refreshLauncher(setup: Setup, installation: Installation): Promise<void> {
  const isInstalled = async (): Promise<boolean> => (await setup.state.read(KEY, installed)) !== undefined;
  if (!(await isInstalled())) return;
  // Another editor may be starting too, or turning the guard off.
  await withGuardLock(setup.state, async () => {
    if (await isInstalled()) await installLauncher(setup, installation);
  });
}

export async function installLauncher({ state, configFolder }: Setup, installation: Installation): Promise<void> {
  const folder = launcherFolder(state);
  const { bundle } = installation;
  // The launcher's own copy can turn the guard on too, and is no installation.
  if (isWithin(await realFolder(folder), await realFolder(bundle))) return;
  const code = await readFile(bundle, 'utf8').catch((error: unknown) => Promise.reject(cannotRead(bundle, error)));
  await registerInstallation(state, installation);
  // An installation may be read-only.
  await noteConfigFolder(bundle, configFolder).catch(() => undefined);

  const present = (await state.read(KEY, installed))?.version;
  const mayReplace = present === undefined || !hasLauncher(state) || compareVersions(version, present) >= 0;
  const runtimes = [...new Set((await installationsOf(state)).map(({ runtime }) => runtime))];
  const files = {
    ...(mayReplace && { [BUNDLE]: code }),
    [LAUNCHER]: shLauncher(folder, runtimes),
    ...(process.platform === 'win32' && { [`${LAUNCHER}.cmd`]: cmdLauncher(runtimes) }),
  };
  for (const [name, content] of Object.entries(files)) {
    if ((await readText(join(folder, name))) !== content) await state.writeText(join(folder, name), content, 0o700);
  }
  if (mayReplace && present !== version) await state.write(KEY, { version });
}

export async function removeLauncher(state: SharedState): Promise<void> {
  await state.remove(KEY);
  await rm(launcherFolder(state), { recursive: true, force: true });
  await forgetAllInstallations(state);
}
