import { join } from 'node:path';
import * as z from 'zod/mini';
import { repositoryOf } from '../files/checkout';
import { listFolder, readText } from '../files/if-present';
import { count, flag, lenient, shaped, text } from '../text/fields';
import { parseJson } from '../text/json';
import { mistypedKeyIn } from './settings-types';

const variable = z.catch(z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String)), '');
const ofOneModel = z.object({ autoCompactWindow: lenient(z.union([z.number(), z.literal('auto')])) });

const settingsFile = z.object({
  model: text,
  autoCompactWindow: count,
  modelSettings: lenient(z.record(z.string(), z.catch(ofOneModel, {}))),
  autoCompactEnabled: flag,
  disableAllHooks: flag,
  allowManagedHooksOnly: flag,
  strictPluginOnlyCustomization: lenient(z.union([z.boolean(), z.array(z.unknown())])),
  env: lenient(z.record(z.string(), variable)),
  permissions: lenient(z.object({ allow: lenient(z.array(z.unknown())) })),
  hooks: z.optional(z.unknown()),
});
export type ClaudeSettings = z.infer<typeof settingsFile>;

type FixedScope = 'user' | 'shared' | 'project';

export interface SettingsLayer {
  /** `global` is `.claude.json`, where Claude Code keeps its own state. */
  scope: FixedScope | 'global' | 'repository' | 'managed';
  path: string;
  /** Empty for a file that is missing or does not parse. */
  settings: ClaudeSettings;
  /** Claude Code skips the whole file: it is no JSON object, or this key has a value of the wrong type. */
  skipped?: { key?: string };
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** Claude Code's settings files. Each wins over those before it. */
export function settingsPaths(configFolder: string, project: string): Record<FixedScope, string> {
  return {
    user: join(configFolder, 'settings.json'),
    shared: join(project, '.claude', 'settings.json'),
    project: join(project, '.claude', 'settings.local.json'),
  };
}

/** A layer as it would be with this text in its file. */
export function layerWith({ scope, path }: Pick<SettingsLayer, 'scope' | 'path'>, content = ''): SettingsLayer {
  const value = parseJson(content.trim() || '{}');
  const settings = shaped(settingsFile, value);
  if (!settings) return { scope, path, settings: {}, skipped: {} };
  // A mistake in an organisation's policy is not taken to lift it.
  const key = scope === 'managed' ? undefined : mistypedKeyIn(value);
  return { scope, path, settings, ...(key !== undefined && { skipped: { key } }) };
}

/** With no project, only the files that hold for every project are read. */
export async function readSettingsLayers(
  configFolder: string,
  project: string | undefined,
  managedFolder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code',
): Promise<SettingsLayer[]> {
  const { user, ...own } = settingsPaths(configFolder, project ?? '');
  const [top, managed, global] = await Promise.all([
    project === undefined ? undefined : repositoryOf(project),
    managedFiles(managedFolder),
    globalLayers(configFolder),
  ]);
  // In a subfolder or a worktree, the local file at the top of the repository holds too, and wins.
  const above = top !== undefined && top !== project && { repository: settingsPaths(configFolder, top).project };
  const paths = [
    ...Object.entries({ user, ...(project !== undefined && own), ...above }),
    ...managed.map((path) => ['managed', path]),
  ] as [SettingsLayer['scope'], string][];
  const layers = paths.map(async ([scope, path]) =>
    layerWith({ scope, path }, await readText(path).catch(() => undefined)),
  );
  return [...global, ...(await Promise.all(layers))];
}

async function managedFiles(folder: string): Promise<string[]> {
  const dropIns = join(folder, 'managed-settings.d');
  const names = (await listFolder(dropIns).catch(() => [])).filter((name) => /^[^.].*\.json$/.test(name));
  return [join(folder, 'managed-settings.json'), ...names.sort().map((name) => join(dropIns, name))];
}

/** `.claude.json` lies in a config folder that the user named, and beside the default one. */
export async function readGlobalFile(configFolder: string): Promise<{ path: string; content: string } | undefined> {
  for (const path of [join(configFolder, '.claude.json'), `${configFolder}.json`]) {
    const content = await readText(path).catch(() => undefined);
    if (content !== undefined) return { path, content };
  }
  return undefined;
}

// The file can hold megabytes and has one setting that matters here, so it is searched and not parsed.
async function globalLayers(configFolder: string): Promise<SettingsLayer[]> {
  const file = await readGlobalFile(configFolder);
  return file && /"autoCompactEnabled":\s*false/.test(file.content)
    ? [{ scope: 'global', path: file.path, settings: { autoCompactEnabled: false } }]
    : [];
}
