import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cannotWrite, causeOf, codeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { excerpt } from '../text/excerpt';
import { redact } from '../text/redact';
import { UsageError } from './arguments';
import { failureIn } from './run-failure';

const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a command, and prints one line if it succeeds or the part that matters if it fails. Keeps its exit code. */
export async function run([dashes, program, ...args]: string[]): Promise<number> {
  if (dashes !== '--' || !program) throw new UsageError(t('A command is needed after "run --".'));
  const folder = await mkdtemp(join(tmpdir(), 'context-guard-')).catch((error: unknown) =>
    Promise.reject(cannotWrite(tmpdir(), error)),
  );
  const logPath = join(folder, 'output.log');
  const name = excerpt([program, ...args].join(' '), 120);
  const started = performance.now();
  let isLogKept = false;
  try {
    const code = await runInto(logPath, program, args);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    isLogKept = code !== 0;
    const lines = isLogKept
      ? [`✗ ${t('{0} failed with exit code {1} after {2} s.', name, code, seconds)}`, ...(await failureIn(logPath))]
      : [`✓ ${t('{0} succeeded in {1} s.', name, seconds)}`];
    console.log(await redact(lines.join('\n')));
    if (isLogKept) console.log(t('Whole log: {0}', logPath));
    return code;
  } catch (error) {
    console.error(`context-guard: ${t('Cannot run {0}: {1}.', excerpt(program, 120), causeOf(error))}`);
    // As a shell would.
    return codeOf(error) === 'ENOENT' ? 127 : 126;
  } finally {
    if (!isLogKept) await rm(folder, { recursive: true, force: true });
  }
}

async function runInto(logPath: string, program: string, args: string[]): Promise<number> {
  const log = await open(logPath, 'a', 0o600);
  // Our launcher sets this, and it would turn an Electron app into Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // On Windows, npm and its like are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const word = (text: string): string =>
    shell && /[^\w./\\:=-]|^$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  try {
    // One file for both streams keeps their order.
    const child = spawn(word(program), args.map(word), { env, shell, stdio: ['inherit', log.fd, log.fd] });
    for (const signal of FORWARDED) process.on(signal, () => child.kill(signal));
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    await log.close();
  }
}
