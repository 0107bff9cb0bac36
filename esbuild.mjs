import { build } from 'esbuild';

const common = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning' };

await build({
  ...common,
  entryPoints: { extension: 'src/extension.ts', cli: 'src/cli/main.ts', index: 'src/index.ts' },
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['vscode'],
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
});
