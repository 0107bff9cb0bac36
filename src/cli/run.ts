import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cannotWrite, causeOf, codeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { redactorFor } from '../secrets/redact';
import { excerpt } from '../text/excerpt';
import { UsageError } from './arguments';
import { failureIn } from './run-failure';
import { inletOf } from './run-log';

const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a command, and prints one line if it succeeds or the part that matters if it fails. Keeps its exit code. */
export async function run([dashes, program, ...args]: string[]): Promise<number> {
  if (dashes !== '--' || !program) throw new UsageError(t('A command is needed after "run --".'));
  const folder = await mkdtemp(join(tmpdir(), 'context-guard-')).catch((error: unknown) =>
    Promise.reject(cannotWrite(tmpdir(), error)),
  );
  const logPath = join(folder, 'output.log');
  const log = await open(logPath, 'a+', 0o600);
  const name = excerpt([program, ...args].join(' '), 120);
  let isLogKept = false;
  try {
    const inlet = await inletOf(log, logPath).catch((error: unknown) => Promise.reject(cannotWrite(logPath, error)));
    const started = performance.now();
    const { code, cause } = await runInto(inlet.fd, program, args);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const end = await inlet.close();
    if (cause !== undefined) {
      console.error(`context-guard: ${t('Cannot run {0}: {1}.', excerpt(program, 120), cause)}`);
      return code;
    }
    const lines =
      code === 0
        ? [`✓ ${t('{0} succeeded in {1} s.', name, seconds)}`]
        : [`✗ ${t('{0} failed with exit code {1} after {2} s.', name, code, seconds)}`, ...(await failureIn(log, end))];
    console.log(lines.map(await redactorFor(lines)).join('\n'));
    // The command may have cleared the temporary folder.
    isLogKept = code !== 0 && existsSync(logPath);
    if (isLogKept) console.log(t('Whole log: {0}', logPath));
    return code;
  } finally {
    await log.close();
    if (!isLogKept) await rm(folder, { recursive: true, force: true });
  }
}

/** The exit code that a shell would give, with the cause if the program did not start. */
async function runInto(fd: number, program: string, args: string[]): Promise<{ code: number; cause?: string }> {
  // Our launcher sets this, and it would turn an Electron app into Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // On Windows, npm and its like are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const word = (text: string): string =>
    shell && /[^\w./\\:=-]|^$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  try {
    const child = spawn(word(program), args.map(word), { env, shell, stdio: ['inherit', fd, fd] });
    const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
    for (const signal of FORWARDED) process.on(signal, forward);
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    for (const each of FORWARDED) process.off(each, forward);
    return { code: code ?? 128 + constants.signals[signal] };
  } catch (error) {
    return { code: codeOf(error) === 'ENOENT' ? 127 : 126, cause: causeOf(error) };
  }
}
