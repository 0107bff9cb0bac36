import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installWithConda } from './conda.mjs';
import { repository } from './programs.mjs';

/**
 * Installs code-server into .cache unless it is there, and returns its own Node and its entry script.
 * The package's launcher is of no use: it splits arguments at spaces.
 */
export function ensureCodeServer() {
  const version = process.env.CODE_SERVER_VERSION ?? '4.114.0';
  const prefix = join(repository, '.cache', `code-server-${version}`);
  const installed = { node: join(prefix, 'bin/node'), entry: join(prefix, 'share/code-server/out/node/entry.js') };
  if (!Object.values(installed).every(existsSync)) installWithConda('code-server', version, prefix);
  return installed;
}
