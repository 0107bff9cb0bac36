import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import { outputOf } from '../files/output-of';
import { cannotWrite, causeOf, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { expandHome, variablesForFolder } from './config-folder';

/** The first to have every option that we pass. The newest of them is `--safe-mode`. */
const VERSION_NEEDED = '2.1.169';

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
    ...variablesForFolder(setup.env, configFolder),
    ...options.env,
  };
  await mkdir(state.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) =>
    Promise.reject(cannotWrite(state.folder, error)),
  );

  const late = AbortSignal.timeout(timeoutMs);
  const stop = signal ? AbortSignal.any([signal, late]) : late;
  const run = await runToEnd(program, args, { cwd: state.folder, env, input: options.input, stop }).catch(
    (error: unknown) => {
      if (signal?.aborted) throw new Problem(t('Claude Code was stopped before it answered.'));
      if (!late.aborted) throw cannotStart(program, error);
      throw new Problem(t('Claude Code did not answer within {0} seconds.', Math.round(timeoutMs / 1000)));
    },
  );
  if (!run.isSuccess && /^error: unknown (?:option|command)/m.test(run.stderr))
    throw new Problem(t('This needs Claude Code {0} or later. Run claude update, and try again.', VERSION_NEEDED));
  return run;
}

async function runToEnd(
  program: string,
  args: string[],
  { input, stop, ...place }: { cwd: string; env: NodeJS.ProcessEnv; input: string | undefined; stop: AbortSignal },
): Promise<ClaudeRun> {
  stop.throwIfAborted();
  // On Windows, npm installs Claude Code as a batch file, which Node alone cannot start.
  const child = spawn(program, args, { ...place, windowsHide: true }) as ChildProcessWithoutNullStreams;
  const closed = once(child, 'close', { signal: stop });
  child.stdin.on('error', () => undefined).end(input);
  try {
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
    return { isSuccess: child.exitCode === 0, stdout, stderr };
  } catch (error) {
    if (stop.aborted) await end(child);
    throw error;
  }
}

async function end(child: ChildProcess): Promise<void> {
  // Ending a batch file would leave the program that it started at work.
  if (process.platform === 'win32')
    await outputOf('taskkill.exe', ['/t', '/f', '/pid', String(child.pid)]).catch(() => undefined);
  child.kill();
  for (const stream of child.stdio) stream?.destroy();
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
