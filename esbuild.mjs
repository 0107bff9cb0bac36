import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import typescript from 'typescript';
import { bundleCommandLine, bundleInParts, bundleWhole } from './scripts/setup/bundles.mjs';

const EXPORTED = ['src/text/compact.ts', 'src/text/fence.ts', 'src/files/write-artifact.ts'];

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/parts', { recursive: true });

await bundleCommandLine('dist');
await bundleWhole(['src/index.ts', 'src/uninstall.ts'], 'dist');

const extension = await bundleInParts('src/extension.ts', 'dist', {
  external: ['vscode'],
  chunkNames: 'parts/[name]-[hash]',
});
for (const { path, code } of extension) writeFileSync(path, code);

await build({
  entryPoints: [
    { in: 'src/webview/main.ts', out: 'timeline' },
    { in: 'src/webview/styles/main.css', out: 'timeline' },
  ],
  outdir: 'dist',
  bundle: true,
  minify: true,
  logLevel: 'warning',
  platform: 'browser',
  target: 'es2022',
});

const declarations = EXPORTED.map((file) => typescript.transpileDeclaration(readFileSync(file, 'utf8'), {}).outputText);
writeFileSync('dist/index.d.ts', declarations.join(''));
