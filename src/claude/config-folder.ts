import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where Claude Code keeps its settings and transcripts. `chosen` is our own setting, and may start with `~`. */
export function configFolderOf(env: NodeJS.ProcessEnv, chosen = ''): string {
  const folder = chosen || env.CLAUDE_CONFIG_DIR;
  return folder ? resolve(expandHome(folder)) : join(homedir(), '.claude');
}

/** No shell reads a path in a setting, so its `~` is still there. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir);
}
