import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { cannotWrite, causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { isSamePath } from '../text/paths';
import { configFolderOf, expandHome } from './config-folder';

/** The part of a setup that starting Claude Code needs. */
export interface ClaudeSetup {
  configFolder: string;
  env: NodeJS.ProcessEnv;
  state: { folder: string };
  preferences: { claudePath?: string };
}

interface RunOptions {
  timeoutMs: number;
  input?: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

interface ClaudeRun {
  isSuccess: boolean;
  stdout: string;
  stderr: string;
}

/** Runs Claude Code to its end in our own folder, so that no project counts it as a session or configures it. */
export async function runClaude(setup: ClaudeSetup, args: string[], options: RunOptions): Promise<ClaudeRun> {
  const { configFolder, state } = setup;
  const { timeoutMs, signal } = options;
  const program = expandHome(setup.preferences.claudePath ?? 'claude');
  const env = {
    ...setup.env,
    // Naming even the default folder would change where Claude Code looks for its login.
    ...(!isSamePath(configFolderOf(setup.env), configFolder) && { CLAUDE_CONFIG_DIR: configFolder }),
    ...options.env,
  };
  await mkdir(state.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) =>
    Promise.reject(cannotWrite(state.folder, error)),
  );

  return new Promise((resolve, reject) => {
    const settings = { cwd: state.folder, env, signal, timeout: timeoutMs, windowsHide: true };
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (signal?.aborted) reject(new Problem(t('Claude Code was stopped before it answered.')));
      else if (child.killed)
        reject(new Problem(t('Claude Code did not answer within {0} seconds.', Math.round(timeoutMs / 1000))));
      else if (typeof error?.code === 'string') reject(cannotStart(program, error));
      else resolve({ isSuccess: error === null, stdout, stderr });
    });
    child.stdin?.on('error', () => undefined).end(options.input);
  });
}

function cannotStart(program: string, error: unknown): Problem {
  return new Problem(
    t(
      'Cannot start {0}: {1}. Install Claude Code, or name its program in contextGuard.claudePath.',
      program,
      causeOf(error),
    ),
    { cause: error },
  );
}
