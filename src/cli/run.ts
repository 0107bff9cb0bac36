import { existsSync } from 'node:fs';
import { mkdtemp, open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cannotWrite, causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { redactorFor } from '../secrets/redact';
import { excerpt } from '../text/excerpt';
import { UsageError } from './arguments';
import { runInto, SHELL_NAME } from './run-command';
import { failureIn } from './run-failure';
import { inletOf } from './run-log';

const [NOT_RUNNABLE, NOT_FOUND] = [126, 127];

/** Runs a command, and prints one line if it succeeds or the part that matters if it fails. Keeps its exit code. */
export async function run([dashes, program, ...args]: string[]): Promise<number> {
  if (dashes !== '--' || !program) throw new UsageError(t('A command is needed after "run --".'));
  const folder = await mkdtemp(join(tmpdir(), 'context-guard-')).catch((error: unknown) =>
    Promise.reject(cannotWrite(tmpdir(), error)),
  );
  const logPath = join(folder, 'output.log');
  const refuse = (error: unknown): Promise<never> => Promise.reject(cannotWrite(logPath, error));
  const name = excerpt([program, ...args].join(' '), 120);
  let log: FileHandle | undefined;
  let isLogKept = false;
  try {
    // On Windows the command gets this handle, and the programs of Git Bash cannot write to one that only appends.
    log = await open(logPath, 'w+', 0o600).catch(refuse);
    const inlet = await inletOf(log, logPath).catch(refuse);
    const started = performance.now();
    const code = await runInto(inlet.fd, program, args).catch(causeOf);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const { end, isCut } = await inlet.close();
    if (typeof code === 'string') return cannotRun(program, code, NOT_RUNNABLE);

    const failure = code === 0 ? [] : await failureIn(log, end);
    if (failure[0]?.startsWith(`${SHELL_NAME}: `)) {
      if (code === NOT_FOUND) return cannotRun(program, t('it does not exist'), code);
      if (code === NOT_RUNNABLE) return cannotRun(program, t('permission is denied'), code);
    }
    const lines =
      code === 0
        ? [`✓ ${t('{0} succeeded in {1} s.', name, seconds)}`]
        : [`✗ ${t('{0} failed with exit code {1} after {2} s.', name, code, seconds)}`, ...failure];
    console.log(lines.map(await redactorFor(lines)).join('\n'));
    // The command may have cleared the temporary folder.
    isLogKept = code !== 0 && existsSync(logPath);
    if (isLogKept)
      console.log(
        isCut
          ? t('A full disk or a size limit cut the log short, so the last lines are missing. Its start: {0}', logPath)
          : t('Whole log: {0}', logPath),
      );
    return code;
  } finally {
    await log?.close();
    if (!isLogKept) await rm(folder, { recursive: true, force: true });
  }
}

function cannotRun(program: string, cause: string, code: number): number {
  console.error(`context-guard: ${t('Cannot run {0}: {1}.', excerpt(program, 120), cause)}`);
  return code;
}
