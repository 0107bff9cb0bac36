import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';
import typescript from 'typescript';

const EXPORTED = ['src/text/compact.ts', 'src/text/fence.ts', 'src/files/write-artifact.ts'];
const common = { bundle: true, minify: true, logLevel: 'warning' };
// jsonc-parser's CommonJS build hides its imports from bundlers.
const forNode = { ...common, outdir: 'dist', platform: 'node', target: 'node20', mainFields: ['module', 'main'] };
// A lazy import then costs no start-up of the ES module loader.
const asCommonJs = { format: 'cjs', supported: { 'dynamic-import': false } };

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/parts', { recursive: true });

// The command line is one file, because the guard's launcher keeps a copy of it.
await build({ ...forNode, ...asCommonJs, entryPoints: ['src/cli.ts', 'src/index.ts', 'src/uninstall.ts'] });
chmodSync('dist/cli.js', 0o755);

// The extension is split, so that activation reads only what it runs. esbuild splits ES modules alone, which the
// older editors cannot load.
const { outputFiles } = await build({
  ...forNode,
  entryPoints: ['src/extension.ts'],
  // The translations ship as they are, and lie where the source has them: two folders up.
  external: ['vscode', '../../l10n/bundle*'],
  format: 'esm',
  splitting: true,
  chunkNames: 'parts/[name]-[hash]',
  write: false,
});
for (const { path, text } of outputFiles)
  writeFileSync(path, (await transform(text, { ...asCommonJs, minify: true })).code);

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
