import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { layerWith, readGlobalFile } from '../claude/settings';
import { repositoryOf } from '../files/checkout';
import { listFolder } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import type { Setup } from '../session/setup';
import { guardedFiles } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import { shaped } from '../text/fields';
import { parseJson } from '../text/json';
import { isSamePath, isWithin } from '../text/paths';
import { settingsPathOf } from './guarded-settings';
import { configFolderOfHooks } from './presence';

const globalFile = z.object({ projects: z.record(z.string(), z.unknown()) });

/** The folder that a project's settings file belongs to. */
export const projectOfSettings = (path: string): string => dirname(dirname(path));

/** The settings files on record, and those that a moved or copied project took along. */
export async function guardedPaths(setup: Setup): Promise<string[]> {
  const recorded = await guardedFiles(setup.state);
  // Claude Code lists every folder that it was started in. One that was only renamed lies beside its old name.
  const started = shaped(globalFile, parseJson((await readGlobalFile(setup.configFolder))?.content ?? ''))?.projects;
  const missing = recorded.filter(({ path, isLost }) => !isLost && !existsSync(path));
  const parents = new Set(missing.map(({ path }) => dirname(projectOfSettings(path))));
  const folders = Object.keys(started ?? {});
  for (const parent of parents)
    for (const name of await listFolder(parent).catch(() => [])) folders.push(join(parent, name));

  const paths = new Set(recorded.map(({ path }) => path));
  for (const folder of folders) {
    const path = await settingsPathOf(setup, 'project', folder);
    if (!paths.has(path) && isSamePath((await hooksFolderOf(path)) ?? '', setup.configFolder)) paths.add(path);
  }
  return [...paths];
}

/** The config folder whose hooks a settings file holds. */
export async function hooksFolderOf(path: string): Promise<string | undefined> {
  const text = await readExactly(path).catch(() => undefined);
  return configFolderOfHooks(layerWith({ scope: 'project', path }, text).settings.hooks);
}

/** The guards in a folder's subfolders: of the same project, and of other projects that only lie in it. */
export async function guardsBelow(setup: Setup, folder: string): Promise<{ inProject: string[]; inOthers: string[] }> {
  const top = await realFolder(folder);
  const [repository, isHome] = [await repositoryOf(top), isWithin(top, await realFolder(setup.env.HOME ?? homedir()))];
  const userPath = await settingsPathOf(setup, 'user', '');
  const below = { inProject: [] as string[], inOthers: [] as string[] };
  for (const path of await guardedPaths(setup)) {
    const project = projectOfSettings(path);
    if (isSamePath(path, userPath) || isSamePath(project, top) || !isWithin(top, project) || !existsSync(path))
      continue;
    const isSameProject = !isHome && (await repositoryOf(project)) === repository;
    below[isSameProject ? 'inProject' : 'inOthers'].push(path);
  }
  return below;
}
