import { existsSync } from 'node:fs';
import { lstat, realpath } from 'node:fs/promises';
import { PERCENT_VARIABLE, WINDOW_VARIABLE } from '../claude/compaction-settings';
import { settingsPaths } from '../claude/settings';
import { parseSettings, type EditableSettings } from '../claude/settings-file';
import { ifPresent } from '../files/if-present';
import { readExactly } from '../files/read-exactly';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import type { Setup } from '../session/setup';
import { guardedFiles, readGuardedFile, type GuardedFile } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
import { SharedState } from '../state/shared-state';
import { DEFAULT_PERCENT, DEFAULT_WINDOW } from './compaction-point';
import { configFolderOfHooks, holdsGuard } from './presence';
import { withoutGuard } from './settings-edit';

export type Scope = 'project' | 'user';

/** A settings file as it is, and as it would be without the guard. */
export interface GuardedSettings {
  record: GuardedFile;
  /** Where the record has the file, if its project has been moved since. */
  formerPath?: string;
  text: string | undefined;
  settings: EditableSettings;
  unguarded: string | undefined;
}

export async function settingsPathOf({ configFolder }: Setup, scope: Scope, project: string): Promise<string> {
  return settingsPaths(configFolder, await realFolder(project))[scope];
}

export async function readGuardedSettings({ state }: Setup, path: string): Promise<GuardedSettings> {
  const [text, entry] = [await readExactly(path), await ifPresent(lstat(path))];
  if (text === undefined && entry)
    throw new Problem(t('{0} is a link to a file that does not exist, so it was left alone.', path));
  const settings = parseSettings(path, text);
  // The config folder that wrote the hooks was the last to change the file, so its record is the one that fits.
  const hooksFolder = configFolderOfHooks(settings.hooks);
  const states = hooksFolder === undefined ? [state] : [new SharedState(hooksFolder), state];
  const known = await recordIn(states, { path, text, settings });
  const record = { ...(known ?? presumedRecord(text, settings)), path };
  const isMoved = known !== undefined && known.path !== path && !existsSync(known.path);
  // Removing one name of a file would leave the guard in it under the other.
  const isLinked = entry !== undefined && (entry.isSymbolicLink() || entry.nlink > 1);
  const unguarded = withoutGuard(text, record) ?? (isLinked ? '{}\n' : undefined);
  return { record, formerPath: isMoved ? known.path : undefined, text, settings, unguarded };
}

/** The variables that still have a value of the guard's, where the user had another or none. */
export function variablesLeftIn(
  settings: Pick<EditableSettings, 'env'>,
  { path, original, env }: GuardedFile,
): string[] {
  const earlier = parseSettings(path, original).env;
  return Object.keys(env).filter((name) =>
    env[name]?.some((ours) => ours === settings.env?.[name] && ours !== String(earlier?.[name])),
  );
}

type SettingsFile = Pick<GuardedSettings, 'text' | 'settings'> & { path: string };

async function recordIn(states: SharedState[], file: SettingsFile): Promise<GuardedFile | undefined> {
  for (const state of states) {
    const record =
      (await readGuardedFile(state, file.path)) ??
      (holdsGuard(file) ? await recordFromElsewhere(state, file) : undefined);
    if (record) return record;
  }
  return undefined;
}

/** The record of a project that was moved here, or of another link to this file. */
async function recordFromElsewhere(
  state: SharedState,
  { path, text, settings }: SettingsFile,
): Promise<GuardedFile | undefined> {
  const ownReal = await realpath(path);
  const candidates: GuardedFile[] = [];
  for (const other of await guardedFiles(state)) {
    const real = await ifPresent(realpath(other.path));
    if (real === undefined || real === ownReal) candidates.push(other);
  }
  // If other settings have changed since, only the guard's values tell which it is.
  const alike = candidates.filter((other) => variablesLeftIn(settings, other).length > 0);
  return (
    candidates.find((other) => withoutGuard(text, other) === other.original) ??
    (alike.length === 1 ? alike[0] : undefined)
  );
}

/** A project that was copied has no record. Beside our hooks, our exact pair of defaults is ours too. */
function presumedRecord(text: string | undefined, settings: EditableSettings): Omit<GuardedFile, 'path'> {
  if (!holdsGuard({ settings })) return { original: text, env: {} };
  const { env } = settings;
  const [percent, window] = [String(DEFAULT_PERCENT), String(DEFAULT_WINDOW)];
  const isOurs = env?.[PERCENT_VARIABLE] === percent && env[WINDOW_VARIABLE] === window;
  return { original: '{}\n', env: isOurs ? { [PERCENT_VARIABLE]: [percent], [WINDOW_VARIABLE]: [window] } : {} };
}
