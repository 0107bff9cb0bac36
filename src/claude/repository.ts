import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readText } from '../files/if-present';

/** The top folder of the git repository that holds a folder. For a linked worktree, that of the main one. */
export async function repositoryOf(folder: string): Promise<string | undefined> {
  let top = folder;
  while (!existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  // In a linked worktree, `.git` is a file that names `<main>/.git/worktrees/<name>`.
  const link = existsSync(join(top, '.git', 'HEAD')) ? '' : await readText(join(top, '.git')).catch(() => '');
  const registry = dirname(resolve(top, /^gitdir: (.*)/.exec(link ?? '')?.[1] ?? '.git'));
  return link && basename(registry) === 'worktrees' ? resolve(registry, '../..') : top;
}
