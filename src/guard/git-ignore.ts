import { basename, dirname, join } from 'node:path';
import { gitOutput } from '../files/output-of';
import { readExactly } from '../files/read-exactly';
import type { GuardedFile } from '../state/guarded-files';
import type { Change } from './plan';

const ignoreFileBeside = (path: string): string => join(dirname(path), '.gitignore');

/** Keeps a local settings file that we create out of git, since it holds this machine's paths. */
export async function ignoring(project: string, path: string): Promise<{ change: Change; lines: string } | undefined> {
  if (await gitOutput(project, ['check-ignore', '--', path])) return undefined;
  const before = await readExactly(ignoreFileBeside(path));
  const rule = `/${basename(path)}\n`;
  if (before?.split('\n').some((line) => line.trim() === rule.trim())) return undefined;
  // An ignore file of our own ignores itself too.
  const lines = before === undefined ? `${rule}/.gitignore\n` : /(^|\n)$/.test(before) ? rule : `\n${rule}`;
  return { change: { path: ignoreFileBeside(path), before, after: (before ?? '') + lines }, lines };
}

export async function unignoring({ path, ignoreLines }: GuardedFile): Promise<Change[]> {
  const before = ignoreLines === undefined ? undefined : await readExactly(ignoreFileBeside(path));
  if (ignoreLines === undefined || !before?.endsWith(ignoreLines)) return [];
  const rest = before.slice(0, -ignoreLines.length);
  return [
    { path: ignoreFileBeside(path), before, after: ignoreLines.includes('/.gitignore') ? rest || undefined : rest },
  ];
}
