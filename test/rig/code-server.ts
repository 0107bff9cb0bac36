import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ensureCodeServer } from '../../scripts/setup/code-server.mjs';
import { endProcess, startProcess } from './processes';
import { until } from './until';

export interface ServerOptions {
  /** From `createProfile`. */
  profile: string[];
  env: NodeJS.ProcessEnv;
  /** A package to install first. */
  vsix?: string;
  /** Leaves workspace trust on, so that a folder opens in Restricted Mode. */
  isRestricted?: boolean;
}

export interface WindowOptions {
  /** A folder or a .code-workspace file. Without one the window is empty. */
  open?: string;
  extensionDevelopmentPath?: string;
  extensionTestsPath?: string;
}

const FLAGS = [
  '--auth=none',
  '--bind-addr=127.0.0.1:0',
  '--disable-proxy',
  '--disable-telemetry',
  '--disable-update-check',
];

/** Serves VS Code on a free loopback port. */
export async function startCodeServer({ profile, env: given, vsix, isRestricted }: ServerOptions) {
  const { node, entry } = ensureCodeServer();
  const env = { ...given, EXTENSIONS_GALLERY: '{}' };
  if (vsix) await promisify(execFile)(node, [entry, ...profile, '--install-extension', vsix], { env });

  const socket = `--session-socket=${join(given.TMPDIR ?? '', 'code-server.sock')}`;
  const trust = isRestricted ? [] : ['--disable-workspace-trust'];
  const server = startProcess(node, [entry, ...profile, ...FLAGS, ...trust, socket], { env, cwd: given.HOME });
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (log += chunk));
  const listening = () => /listening on http:\/\/([\d.:]+)/.exec(log)?.[1];
  await until(() => listening() ?? server.exitCode !== null, 60_000);
  const host = listening();
  if (!host) throw new Error(`code-server did not start: ${log.trim().split('\n').at(-1)}`);

  return {
    address({ open, ...paths }: WindowOptions) {
      const query = new URLSearchParams(
        open ? { [open.endsWith('.code-workspace') ? 'workspace' : 'folder']: open } : { ew: 'true' },
      );
      const payload = Object.entries(paths).flatMap(([key, path]) =>
        path ? [[key, `vscode-remote://${host}${path}`]] : [],
      );
      if (payload.length > 0) query.set('payload', JSON.stringify(payload));
      return `http://${host}/?${query}`;
    },
    close: () => endProcess(server),
  };
}
