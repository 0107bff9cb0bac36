import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './programs.mjs';

function hashOfSources() {
  const folder = join(repository, 'src');
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const name of names.sort()) hash.update(readFileSync(join(folder, name)));
  return hash.digest('hex').slice(0, 16);
}

/** How esbuild bundles a program for Node: one CommonJS file for each entry point. */
export const forNode = {
  absWorkingDir: repository,
  outdir: 'dist',
  bundle: true,
  minify: true,
  logLevel: 'warning',
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  define: { BUILD_ID: JSON.stringify(hashOfSources()) },
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
  // secretlint's profiler keeps a record of every check for ever.
  alias: { '@secretlint/profiler': './scripts/setup/no-profiler.mjs' },
};
