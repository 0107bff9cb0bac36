import { execFileSync } from 'node:child_process';

const WHO = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'init.defaultBranch=main'];

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', [...WHO, ...args], { cwd, env: { PATH: process.env.PATH }, stdio: 'pipe' }).toString();

/** Makes a folder a repository, with all that it holds committed. */
export function commitAll(folder: string) {
  git(folder, 'init', '-q');
  git(folder, 'add', '.');
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'Begin');
  return folder;
}

/** Adds a worktree on the branch of its name, and returns its path. */
export function addWorktree(repository: string, path: string) {
  git(repository, 'worktree', 'add', '-q', path);
  return path;
}
