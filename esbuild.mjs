import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import typescript from 'typescript';
import { forNode } from './scripts/setup/bundles.mjs';

const EXPORTED = ['src/text/compact.ts', 'src/text/fence.ts', 'src/files/write-artifact.ts'];

rmSync('dist', { recursive: true, force: true });

await Promise.all([
  // The guard's launcher keeps a copy of `cli.js`, so that must stay one file.
  build({ ...forNode, entryPoints: ['src/cli.ts', 'src/extension.ts', 'src/index.ts', 'src/uninstall.ts'] }),
  build({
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
  }),
]);

const declarations = EXPORTED.map((file) => typescript.transpileDeclaration(readFileSync(file, 'utf8'), {}).outputText);
writeFileSync('dist/index.d.ts', declarations.join(''));
