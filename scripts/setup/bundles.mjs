import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, transformSync } from 'esbuild';
import { repository } from './programs.mjs';

export const forNode = {
  absWorkingDir: repository,
  bundle: true,
  minify: true,
  logLevel: 'warning',
  platform: 'node',
  target: 'node20',
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
  alias: { '@secretlint/profiler': './scripts/setup/no-profiler.mjs' },
};
// A lazy import then costs no start-up of the ES module loader.
const asCommonJs = { format: 'cjs', supported: { 'dynamic-import': false } };

/** As `src/l10n/t.ts` names them. From the extension's parts, which lie as deep, that leads to the files as shipped. */
const TRANSLATIONS = '../../l10n/';

export async function bundleWhole(entryPoints, outdir) {
  await build({ ...forNode, ...asCommonJs, entryPoints, outdir });
}

/**
 * An entry point and a part for each lazy import, so that a run compiles only what it needs. esbuild splits ES modules
 * alone, which the older editors cannot load.
 */
export async function bundleInParts(entryPoint, outdir, options) {
  const { outputFiles } = await build({
    ...forNode,
    ...options,
    entryPoints: [entryPoint],
    plugins: [quickStart(entryPoint)],
    external: [...(options?.external ?? []), `${TRANSLATIONS}bundle*`],
    outdir,
    format: 'esm',
    splitting: true,
    write: false,
  });
  return outputFiles.map(({ path, text }) => ({
    path,
    code: transformSync(text, { ...asCommonJs, minify: true }).code,
  }));
}

function quickStart(entryPoint) {
  // esbuild cuts code by who imports it. If all of ours imports the entry point, start-up loads one part, not dozens.
  const importOfEntry = `import ${JSON.stringify(join(repository, entryPoint))};`;
  // For each such import, esbuild would copy the editor's whole API.
  const withPlainApi = (code) => code.replace("import * as vscode from 'vscode'", "const vscode = require('vscode')");
  return {
    name: 'quick start',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: importOfEntry + withPlainApi(readFileSync(path, 'utf8')),
        loader: 'ts',
      })),
  };
}

/**
 * The command line is one file, because the guard's launcher keeps a copy of it. Its parts lie in a comment, which V8
 * passes over far more quickly than code or strings.
 */
export async function bundleCommandLine(outdir) {
  const parts = [
    ...(await bundleInParts('src/cli.ts', outdir)).map(({ path, code }) => [`./${basename(path)}`, code]),
    ...readdirSync(join(repository, 'l10n')).map((name) => [
      TRANSLATIONS + name,
      `module.exports = ${readFileSync(join(repository, 'l10n', name), 'utf8')}`,
    ]),
  ];
  const spans = {};
  let comment = '';
  for (const [name, code] of parts) {
    // With one character past ASCII, V8 would hold the whole file at two bytes a character.
    const escaped = JSON.stringify(code).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    spans[name] = [comment.length, (comment += escaped).length];
  }
  const program = `#!/usr/bin/env node
const spans = ${JSON.stringify(spans)};
const sources = String(parts).slice('function parts() {//'.length);
const modules = {};
function load(name) {
  if (!(name in spans)) return require(name);
  if (!(name in modules)) {
    const source = JSON.parse(sources.slice(...spans[name]));
    const run = require('node:vm').compileFunction(source, ['module', 'require', '__filename'], { filename: name });
    run((modules[name] = {}), load, __filename);
  }
  return modules[name].exports;
}
load('./cli.js');
function parts() {//${comment}
}
`;
  writeFileSync(join(outdir, 'cli.js'), program, { mode: 0o755 });
}
