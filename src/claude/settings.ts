import { existsSync } from 'node:fs';
import { join, basename, dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import { readText } from '../files/if-present';
import { count, flag, lenient, shaped, text } from '../text/fields';
import { parseJson } from '../text/json';

const settingsFile = z.object({
  model: text,
  autoCompactWindow: count,
  autoCompactEnabled: flag,
  disableAllHooks: flag,
  allowManagedHooksOnly: flag,
  env: lenient(
    z.record(
      z.string(),
      z.pipe(
        z.unknown(),
        z.transform((value) => String(value)),
      ),
    ),
  ),
  hooks: z.optional(z.unknown()),
});
export type ClaudeSettings = z.infer<typeof settingsFile>;

type FixedScope = 'user' | 'shared' | 'project' | 'managed';

export interface SettingsLayer {
  scope: FixedScope | 'repository';
  path: string;
  /** Empty for a file that is missing or does not parse: Claude Code ignores those too. */
  settings: ClaudeSettings;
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
    managed: join(MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code', 'managed-settings.json'),
  };
}

export function settingsIn(content = '{}'): ClaudeSettings {
  return shaped(settingsFile, parseJson(content.trim())) ?? {};
}

/** With no project, only the files that hold for every project are read. */
export async function readSettingsLayers(configFolder: string, project: string | undefined): Promise<SettingsLayer[]> {
  const { user, managed, ...own } = settingsPaths(configFolder, project ?? '');
  const top = project === undefined ? undefined : await repositoryOf(project);
  // In a subfolder or a worktree, the local file at the top of the repository holds too, and wins.
  const above = top !== undefined && top !== project && { repository: settingsPaths(configFolder, top).project };
  const paths = Object.entries({ user, ...(project !== undefined && own), ...above, managed });
  return Promise.all(
    (paths as [SettingsLayer['scope'], string][]).map(async ([scope, path]) => {
      const content = await readText(path).catch(() => undefined);
      return { scope, path, settings: settingsIn(content) };
    }),
  );
}

/** What decides when Claude Code compacts. */
export interface CompactionSettings {
  model: string | undefined;
  window: number | undefined;
  percent: number | undefined;
  isAutomatic: boolean;
  isLimitedTo200k: boolean;
}

export function compactionSettings(layers: SettingsLayer[], processEnv: NodeJS.ProcessEnv): CompactionSettings {
  const latestFirst = layers.map(({ settings }) => settings).reverse();
  const setting = <Key extends keyof ClaudeSettings>(key: Key): ClaudeSettings[Key] | undefined =>
    latestFirst.find((settings) => settings[key] !== undefined)?.[key];
  const variable = (name: string): string | undefined =>
    latestFirst.find(({ env }) => env?.[name] !== undefined)?.env?.[name] ?? processEnv[name];
  const positive = (name: string): number | undefined =>
    Number(variable(name)) > 0 ? Number(variable(name)) : undefined;
  const isOn = (name: string): boolean => /^(1|true|yes|on)$/i.test(variable(name) ?? '');

  return {
    model: variable('ANTHROPIC_MODEL') ?? setting('model'),
    window: positive('CLAUDE_CODE_AUTO_COMPACT_WINDOW') ?? setting('autoCompactWindow'),
    percent: positive('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'),
    isAutomatic: setting('autoCompactEnabled') !== false && !isOn('DISABLE_AUTO_COMPACT'),
    isLimitedTo200k: isOn('CLAUDE_CODE_DISABLE_1M_CONTEXT'),
  };
}

/** The top folder of the git repository that holds a folder. For a linked worktree, that of the main one. */
async function repositoryOf(folder: string): Promise<string | undefined> {
  let top = folder;
  while (!existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  // In a linked worktree, `.git` is a file that names `<main>/.git/worktrees/<name>`.
  const link = existsSync(join(top, '.git', 'HEAD')) ? '' : await readText(join(top, '.git')).catch(() => '');
  const registry = dirname(resolve(top, /^gitdir: (.*)/.exec(link ?? '')?.[1] ?? '.git'));
  return link && basename(registry) === 'worktrees' ? resolve(registry, '../..') : top;
}
