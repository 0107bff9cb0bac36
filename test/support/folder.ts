import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let root: string | undefined;

/** On Windows a file that is still being read cannot go, so `npm run test:windows` removes them all afterwards. */
export function removeFolder(folder: string) {
  if (process.platform !== 'win32') rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** An empty folder that is removed when the process ends. */
export function temporaryFolder() {
  if (root === undefined) {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'cg-unit-')));
    process.on('exit', () => removeFolder(root));
  }
  return mkdtempSync(join(root, 'f'));
}

/** Writes a file with its folders, and returns its path. */
export function put(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const temporaryFile = (content: string | Buffer, name = 'session.jsonl') =>
  put(join(temporaryFolder(), name), content);
