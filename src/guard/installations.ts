import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as z from 'zod/mini';
import { listFolder, readText } from '../files/if-present';
import { writeWhole } from '../files/write-whole';
import { pathKey } from '../state/path-key';
import type { SharedState } from '../state/shared-state';
import { shaped } from '../text/fields';
import { parseJson } from '../text/json';
import { isWithin } from '../text/paths';

const FOLDER = 'installations';

const installation = z.object({ bundle: z.string(), runtime: z.string() });

/** A copy of the product, in an editor or from npm: its `dist/cli.js`, and the program that runs it. */
export type Installation = z.infer<typeof installation>;

/** The program that runs this process, by a path that outlives it. An AppImage is unpacked only while it runs. */
export function lastingRuntime({ execPath, env }: Pick<NodeJS.Process, 'execPath' | 'env'> = process): string {
  // Whatever an AppImage starts inherits these two variables.
  return env.APPIMAGE && env.APPDIR && isWithin(env.APPDIR, execPath) ? env.APPIMAGE : execPath;
}

// The folder that holds the extension stays the same from one version to the next.
const keyOf = (bundle: string): string[] => [FOLDER, pathKey(resolve(bundle, '../../..'))];

export async function registerInstallation(state: SharedState, { bundle, runtime }: Installation): Promise<void> {
  const known = await state.read(keyOf(bundle), installation);
  if (known?.bundle !== bundle || known.runtime !== runtime) await state.write(keyOf(bundle), { bundle, runtime });
}

export function forgetInstallation(state: SharedState, bundle: string): Promise<void> {
  return state.remove(keyOf(bundle));
}

export function forgetAllInstallations(state: SharedState): Promise<void> {
  return rm(state.pathOf([FOLDER]), { recursive: true, force: true });
}

/** Those that use the guard and are still installed, in this version or another. */
export async function installationsOf(state: SharedState): Promise<Installation[]> {
  const known = await registered(state);
  const copies = await Promise.all(known.map(({ bundle }) => copiesOf(bundle)));
  return known.filter((_, index) => copies[index]?.some(({ isObsolete }) => !isObsolete));
}

/** Only the editor's own mark counts: a folder that is merely missing may be in the middle of an update. */
export async function wereAllUninstalled(state: SharedState): Promise<boolean> {
  const copies = (await Promise.all((await registered(state)).map(({ bundle }) => copiesOf(bundle)))).flat();
  return copies.length > 0 && copies.every(({ isObsolete }) => isObsolete);
}

async function registered(state: SharedState): Promise<Installation[]> {
  const known = await Promise.all((await state.list([FOLDER])).map((name) => state.read([FOLDER, name], installation)));
  return known.filter((one) => one !== undefined);
}

/** Where the editor lists the extension folders that it will delete: after an uninstall, and after an update. */
export const obsoleteListOf = (bundle: string): string => resolve(bundle, '../../../.obsolete');

/** Every version of an installation that is on disk. An editor keeps them side by side, as `<id>-<version>`. */
async function copiesOf(bundle: string): Promise<{ isObsolete: boolean }[]> {
  const [folder, list] = [resolve(bundle, '../..'), obsoleteListOf(bundle)];
  const idOf = (name: string): string => name.toLowerCase().replace(/-\d+\.\d+\.\d+.*/, '');
  const [names, marks] = await Promise.all([
    listFolder(dirname(folder)).catch(() => []),
    readText(list).catch(() => ''),
  ]);
  const marked = shaped(z.record(z.string(), z.unknown()), parseJson(marks ?? '')) ?? {};
  return names
    .filter((name) => idOf(name) === idOf(basename(folder)))
    .filter((name) => existsSync(join(dirname(folder), name, relative(folder, bundle))))
    .map((name) => ({ isObsolete: marked[name] === true }));
}

// The uninstall script gets neither the editor's settings nor the shell's variables, so it finds them listed beside it.
const listBeside = (bundle: string): string => join(dirname(bundle), 'config-folders.json');

export async function configFoldersServed(bundle: string): Promise<string[]> {
  return shaped(z.array(z.string()), parseJson((await readText(listBeside(bundle))) ?? '')) ?? [];
}

export async function noteConfigFolder(bundle: string, configFolder: string): Promise<void> {
  const folders = await configFoldersServed(bundle);
  if (!folders.includes(configFolder))
    await writeWhole(listBeside(bundle), JSON.stringify([...folders.filter((old) => existsSync(old)), configFolder]));
}
