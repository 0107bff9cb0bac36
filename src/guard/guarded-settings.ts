import { settingsPaths } from '../claude/settings';
import { parseSettings, type EditableSettings } from '../claude/settings-file';
import { readExactly } from '../files/read-exactly';
import type { Setup } from '../session/setup';
import { readGuardedFile, type GuardedFile } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import { DEFAULT_PERCENT, DEFAULT_WINDOW, PERCENT_VARIABLE, WINDOW_VARIABLE } from './line';
import { installedHooks } from './presence';
import { withoutGuard } from './settings-edit';

export type Scope = 'project' | 'user';

/** A settings file as it is, and as it would be without the guard. */
export interface GuardedSettings {
  record: GuardedFile;
  text: string | undefined;
  settings: EditableSettings;
  unguarded: string | undefined;
}

export async function settingsPathOf({ configFolder }: Setup, scope: Scope, project: string): Promise<string> {
  return settingsPaths(configFolder, await realFolder(project))[scope];
}

export async function readGuardedSettings({ state }: Setup, path: string): Promise<GuardedSettings> {
  const text = await readExactly(path);
  const settings = parseSettings(path, text);
  const record = (await readGuardedFile(state, path)) ?? { path, original: '{}\n', env: presumedOurs(settings) };
  return { record, text, settings, unguarded: withoutGuard(text, record) };
}

/** A project that was moved or copied has no record. Beside our hooks, our exact pair of defaults is ours too. */
function presumedOurs({ hooks, env }: EditableSettings): GuardedFile['env'] {
  const [percent, window] = [String(DEFAULT_PERCENT), String(DEFAULT_WINDOW)];
  const isOurs = env?.[PERCENT_VARIABLE] === percent && env[WINDOW_VARIABLE] === window;
  return isOurs && installedHooks(hooks).length > 0
    ? { [PERCENT_VARIABLE]: [percent], [WINDOW_VARIABLE]: [window] }
    : {};
}
