import { lstat, realpath } from 'node:fs/promises';
import { settingsPaths } from '../claude/settings';
import { parseSettings, type EditableSettings } from '../claude/settings-file';
import { ifPresent } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { guardedFiles, readGuardedFile, type GuardedFile } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import type { SharedState } from '../state/shared-state';
import { DEFAULT_PERCENT, DEFAULT_WINDOW, PERCENT_VARIABLE, WINDOW_VARIABLE } from './line';
import { holdsGuard } from './presence';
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
  if (text === undefined && (await ifPresent(lstat(path))))
    throw new Problem(t('{0} is a link to a file that does not exist, so it was left alone.', path));
  const settings = parseSettings(path, text);
  const record = (await readGuardedFile(state, path)) ??
    (holdsGuard({ settings }) ? await recordFromElsewhere(state, path, text) : undefined) ?? {
      path,
      original: '{}\n',
      env: presumedOurs(settings),
    };
  return { record, text, settings, unguarded: withoutGuard(text, record) };
}

/** The record of a project that was moved here, or of another link to this file, if it undoes the guard exactly. */
async function recordFromElsewhere(
  state: SharedState,
  path: string,
  text: string | undefined,
): Promise<GuardedFile | undefined> {
  const ownReal = await realpath(path);
  for (const other of await guardedFiles(state)) {
    const real = await ifPresent(realpath(other.path));
    const mayBeThis = real === undefined || real === ownReal;
    if (mayBeThis && withoutGuard(text, other) === other.original) return { ...other, path };
  }
  return undefined;
}

/** A project that was copied has no record. Beside our hooks, our exact pair of defaults is ours too. */
function presumedOurs(settings: EditableSettings): GuardedFile['env'] {
  const { env } = settings;
  const [percent, window] = [String(DEFAULT_PERCENT), String(DEFAULT_WINDOW)];
  const isOurs = env?.[PERCENT_VARIABLE] === percent && env[WINDOW_VARIABLE] === window;
  return isOurs && holdsGuard({ settings }) ? { [PERCENT_VARIABLE]: [percent], [WINDOW_VARIABLE]: [window] } : {};
}
