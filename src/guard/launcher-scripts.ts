import { normalPath } from '../text/paths';

export const LAUNCHER = 'context-guard';
/** `.cjs`, so that no `package.json` above it can make it an ES module. */
export const BUNDLE = 'cli.cjs';

/** Claude Code runs a hook with `sh`, which on Windows is Git Bash, or with PowerShell where there is none. */
export type Shell = 'sh' | 'powershell';

const forSh = (path: string): string => `'${normalPath(path).replaceAll("'", String.raw`'\''`)}'`;
const forPowerShell = (path: string): string => `'${normalPath(path).replace(/['\u2018-\u201b]/g, '$&$&')}'`;

export function launcherCommand(shell: Shell, folder: string, args: string): string {
  return shell === 'sh'
    ? `sh ${forSh(`${folder}/${LAUNCHER}`)} ${args}`
    : `& ${forPowerShell(`${folder}/${LAUNCHER}.cmd`)} ${args}`;
}

/** It ends in success whatever happens: `sh` exits 2 on a missing script, and that would block the compaction. */
export function hookCommand(shell: Shell, folder: string, args: string): string {
  return `${launcherCommand(shell, folder, args)}${shell === 'sh' ? ' || true' : '; exit 0'}`;
}

/** Runs the bundle with the first runtime that is still there. An editor's own runtime serves as Node. */
export function shLauncher(folder: string, runtimes: string[]): string {
  // An AppImage is slow to start, and not every one can serve as Node.
  const images = runtimes.filter((runtime) => /\.appimage$/i.test(runtime));
  const others = runtimes.filter((runtime) => !images.includes(runtime));
  return `#!/bin/sh
bundle=${forSh(`${folder}/${BUNDLE}`)}
if [ ! -f "$bundle" ]; then
  echo "context-guard: $bundle is missing." >&2
  exit 1
fi
for runtime in ${[...others.map(forSh), 'node', ...images.map(forSh)].join(' ')}; do
  if command -v "$runtime" >/dev/null; then ELECTRON_RUN_AS_NODE=1 exec "$runtime" "$bundle" "$@"; fi
done
echo "context-guard: no runtime was found: the editor has moved, and node is not on PATH." >&2
exit 1
`;
}

export function cmdLauncher(runtimes: string[]): string {
  const quoted = runtimes.map((runtime) => `"${runtime.replaceAll('%', '%%')}"`);
  return [
    '@echo off',
    'setlocal',
    // Paths are written in UTF-8. With no input of its own, chcp would swallow the hook's.
    'chcp 65001 >nul <nul',
    'set ELECTRON_RUN_AS_NODE=1',
    'set runtime=node',
    ...quoted.reverse().map((runtime) => `if exist ${runtime} set runtime=${runtime}`),
    `%runtime% "%~dp0${BUNDLE}" %*`,
    '',
  ].join('\r\n');
}
