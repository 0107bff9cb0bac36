import { repository } from './programs.mjs';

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
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
  // secretlint's profiler keeps a record of every check for ever.
  alias: { '@secretlint/profiler': './scripts/setup/no-profiler.mjs' },
};
