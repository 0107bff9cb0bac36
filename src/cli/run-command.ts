import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import crossSpawn from 'cross-spawn';

const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The shell goes by this name, so that its complaint about a program differs from the program's own output. */
export const SHELL_NAME = 'context-guard-shell';
const WAIT = `trap : INT TERM HUP QUIT; /bin/sh -c "$@"; exit $?`;

interface Started {
  child: ChildProcess;
  /** Of the command itself. */
  pid: Promise<number | undefined>;
}

/** Runs a command with both its streams in `fd`, and gives the exit code that a shell would. */
export async function runInto(fd: number, program: string, args: string[]): Promise<number> {
  // Our launcher sets this, and it would turn an Electron app into Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const { child, pid } = (process.platform === 'win32' ? startOnWindows : startInShell)(fd, program, args, env);
  const forward = (signal: NodeJS.Signals): void =>
    // The command may have ended just now.
    void pid.then((id) => id && process.kill(id, signal)).catch(() => undefined);
  for (const signal of FORWARDED) process.on(signal, forward);
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } catch (error) {
    // cross-spawn throws once cmd.exe has failed to find the program, which the log says already.
    if (child.exitCode === 1) return child.exitCode;
    throw error;
  } finally {
    for (const signal of FORWARDED) process.off(signal, forward);
  }
}

/** Node reports death by a signal that it has no name for as exit code 0. So a shell waits for the command. */
function startInShell(fd: number, program: string, args: string[], env: NodeJS.ProcessEnv): Started {
  // A shell may drop a variable such as `a.b`. Those travel under other names, and `env` puts them back.
  const odd = Object.entries(env).filter(([name]) => !/^[a-z_]\w*$/i.test(name));
  const carried = Object.fromEntries(odd.map((pair, index) => [`CONTEXT_GUARD_${index}`, pair.join('=')]));
  const names = Object.keys(carried);
  const putBack = ['/usr/bin/env', ...names.map((name) => `-u ${name}`), ...names.map((name) => `"$${name}"`)];
  // To `env`, a program with "=" in its path is one more variable.
  const prefix = names.length > 0 && !program.includes('=') ? putBack.join(' ') : '';
  const start = `echo $$ >&3; exec ${prefix} "$@" 3>&-`;
  const child = spawn('/bin/sh', ['-c', WAIT, SHELL_NAME, start, SHELL_NAME, program, ...args], {
    env: { ...env, ...carried },
    stdio: ['inherit', fd, fd, 'pipe'],
  });
  return { child, pid: once(child.stdio[3] as Readable, 'data').then(Number, () => undefined) };
}

/** There, npm and its like are batch files. The library starts them through cmd.exe, with each argument kept as it is. */
function startOnWindows(fd: number, program: string, args: string[], env: NodeJS.ProcessEnv): Started {
  const child = crossSpawn(program, args, { env, stdio: ['inherit', fd, fd] });
  return { child, pid: Promise.resolve(child.pid) };
}
