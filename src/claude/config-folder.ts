import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isSamePath } from '../text/paths';

/** Where Claude Code keeps its settings and transcripts. `chosen` is our own setting, and may start with `~`. */
export function configFolderOf(env: NodeJS.ProcessEnv, chosen = ''): string {
  const folder = chosen || env.CLAUDE_CONFIG_DIR;
  return folder ? resolve(expandHome(folder)) : join(homedir(), '.claude');
}

/** What `env` lacks for Claude Code to use a config folder. Naming even the default one would change where it looks for its login. */
export function variablesForFolder(env: NodeJS.ProcessEnv, configFolder: string): Record<string, string> {
  return isSamePath(configFolderOf(env), configFolder) ? {} : { CLAUDE_CONFIG_DIR: configFolder };
}

/** No shell reads a path in a setting, so its `~` is still there. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir);
}
