import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { repository, run } from './programs.mjs';

const ifPresent = { throwIfNoEntry: false };
const modified = (path) => statSync(join(repository, path), ifPresent)?.mtimeMs ?? 0;

export function ensureDependencies() {
  // A linked node_modules belongs to another checkout, and npm ci would empty it.
  if (lstatSync(join(repository, 'node_modules'), ifPresent)?.isSymbolicLink()) return;
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { shell: process.platform === 'win32' });
}

export function build() {
  run(process.execPath, ['esbuild.mjs']);
}
