import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import typescript from 'typescript';

const EXPORTED = ['src/text/compact.ts', 'src/text/fence.ts', 'src/files/write-artifact.ts'];
const common = { bundle: true, minify: true, logLevel: 'warning' };

rmSync('dist', { recursive: true, force: true });

await build({
  ...common,
  entryPoints: ['src/*.ts'],
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['vscode'],
  // A lazy import then costs no start-up of the ES module loader.
  supported: { 'dynamic-import': false },
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
});
chmodSync('dist/cli.js', 0o755);

await build({
  ...common,
  entryPoints: [
    { in: 'src/webview/main.ts', out: 'timeline' },
    { in: 'src/webview/styles/main.css', out: 'timeline' },
  ],
  outdir: 'dist',
  platform: 'browser',
  target: 'es2022',
});

const declarations = EXPORTED.map((file) => typescript.transpileDeclaration(readFileSync(file, 'utf8'), {}).outputText);
writeFileSync('dist/index.d.ts', declarations.join(''));
