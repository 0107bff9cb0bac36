import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, repository, run } from './programs.mjs';

/**
 * Installs code-server into .cache unless it is there, and returns its own Node and its entry script.
 * The package's launcher is of no use: it splits arguments at spaces.
 */
export function ensureCodeServer() {
  const version = process.env.CODE_SERVER_VERSION ?? '4.114.0';
  const prefix = join(repository, '.cache', `code-server-${version}`);
  const installed = { node: join(prefix, 'bin/node'), entry: join(prefix, 'share/code-server/out/node/entry.js') };
  if (Object.values(installed).every(existsSync)) return installed;

  const installer = findProgram('micromamba', 'mamba', 'conda');
  if (!installer)
    throw new Error('code-server is missing. Put micromamba, mamba or conda on PATH to have it installed.');
  console.log(`Installing code-server ${version} from conda-forge into .cache`);
  run(installer, ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', `code-server=${version}`]);
  return installed;
}
