import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { changesText, type Changes } from '../document/handoff';
import { gitOutput } from '../files/output-of';
import { redact } from '../secrets/redact';
import { excerpt } from '../text/excerpt';

const COMMITS_NAMED = 5;
const SUBJECT_CHARS = 100;
/** A file that Claude wrote last may be dated a moment after the record of it. */
const SLACK_MS = 2000;

/** The project as a session left it. */
export interface ProjectState {
  time: Date;
  branch?: string | undefined;
  keyFiles: string[];
}

/** `undefined` outside a repository, and where no branch is checked out. */
export async function currentBranch(project: string): Promise<string | undefined> {
  const branch = (await gitOutput(project, ['branch', '--show-current']))?.trim();
  return branch === '' ? undefined : branch;
}

export async function hasBranch(project: string, branch: string): Promise<boolean> {
  const isKnown = (await gitOutput(project, ['show-ref', '--verify', `refs/heads/${branch}`])) !== undefined;
  return isKnown || (await currentBranch(project)) === branch;
}

/** A paragraph on what has happened in a project since a session's last message. What cannot be told is left out. */
export async function changesIn(project: string, then: ProjectState): Promise<string> {
  if (!existsSync(project)) return '';
  const [branch, commits, times] = await Promise.all([
    currentBranch(project),
    commitsSince(project, then),
    Promise.all(
      then.keyFiles.map(async (path) => (await stat(resolve(project, path)).catch(() => undefined))?.mtimeMs),
    ),
  ]);
  return changesText({
    branch: then.branch !== undefined && branch !== then.branch ? branch : undefined,
    ...commits,
    writtenFiles: then.keyFiles.filter((_, index) => (times[index] ?? 0) > then.time.getTime() + SLACK_MS),
    missingFiles: then.keyFiles.filter((_, index) => times[index] === undefined),
  });
}

/** Git's reflog tells where the branch stood. A commit's own date would miss an older one that was pulled since. */
async function commitsSince(
  project: string,
  { branch, time }: ProjectState,
): Promise<Pick<Changes, 'commits' | 'commitCount'>> {
  const ref = branch !== undefined && (await hasBranch(project, branch)) ? `refs/heads/${branch}` : 'HEAD';
  const range = [`${ref}@{${time.toISOString().replace(/\.\d+/, '')}}..HEAD`, '--'];
  const [count, log = ''] = await Promise.all([
    gitOutput(project, ['rev-list', '--count', ...range]),
    gitOutput(project, ['log', '--no-show-signature', `--max-count=${COMMITS_NAMED}`, '--format=%h %s', ...range]),
  ]);
  const commits = (await redact(log)).split('\n').filter(Boolean);
  return { commits: commits.map((commit) => excerpt(commit, SUBJECT_CHARS)), commitCount: Number(count ?? 0) };
}
