import { configFolderOf } from '../claude/config-folder';
import { readPreferences, type Preferences } from '../state/preferences';
import { SharedState } from '../state/shared-state';

/** What every use case needs to know of this machine and this user. */
export interface Setup {
  configFolder: string;
  env: NodeJS.ProcessEnv;
  /** The environment of a session in the chat panel, where that differs. */
  panelEnv?: NodeJS.ProcessEnv;
  state: SharedState;
  preferences: Preferences;
}

/** The environments in which a session can run: a terminal's, and the chat panel's. */
export function environmentsOf({ env, panelEnv }: Setup): NodeJS.ProcessEnv[] {
  return panelEnv ? [env, panelEnv] : [env];
}

/** The setup of a process outside the editor, with the preferences that the editor left for it. */
export async function loadSetup(env: NodeJS.ProcessEnv): Promise<Setup> {
  const configFolder = configFolderOf(env);
  const state = new SharedState(configFolder);
  return { configFolder, env, state, preferences: await readPreferences(state) };
}
