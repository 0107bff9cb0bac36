import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where Claude Code keeps its settings and transcripts. `chosen` is our own setting, and may start with `~`. */
export function configFolderOf(env: NodeJS.ProcessEnv, chosen = ''): string {
  const folder = chosen || env.CLAUDE_CONFIG_DIR;
  return folder ? resolve(folder.replace(/^~(?=$|[\\/])/, homedir)) : join(homedir(), '.claude');
}
