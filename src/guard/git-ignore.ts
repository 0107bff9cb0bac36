import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { ifPresent } from '../files/if-present';
import { gitOutput } from '../files/output-of';
import { readExactly } from '../files/read-exactly';
import { t } from '../l10n/t';
import type { GuardedFile } from '../state/guarded-files';
import { realFolder } from '../state/path-key';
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

/** Says where this machine's paths could be committed from, once they are written to a settings file. */
export async function exposureOf(path: string): Promise<string[]> {
  const real = (await ifPresent(realpath(path))) ?? resolve(await realFolder(dirname(path)), basename(path));
  const git = (...args: string[]): Promise<string | undefined> =>
    gitOutput(dirname(real), [...args, '--', basename(real)]);
  const [tracked, ignored, stats] = await Promise.all([git('ls-files'), git('check-ignore'), ifPresent(stat(real))]);
  if (tracked) return [t('{0} is tracked by git and will hold paths of this machine. Do not commit them.', real)];
  if (tracked === '' && !ignored)
    return [t('{0} is in a git repository and will hold paths of this machine. Do not commit them.', real)];
  return stats && stats.nlink > 1
    ? [t('{0} has a hard link elsewhere, which will hold paths of this machine too. Do not commit them.', real)]
    : [];
}
