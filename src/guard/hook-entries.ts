import { gitOutput } from '../files/output-of';
import type { Setup } from '../session/setup';
import { PARTS, REFINING_TIMEOUT_SECONDS, TIMEOUT_SECONDS } from './hook-limits';
import { launcherFolder } from './launcher';
import { hookCommand, type Shell } from './launcher-scripts';
import { installedHooks, OUR_CALL } from './presence';

interface HookGroup {
  matcher?: string;
  hooks: { type: 'command'; command: string; timeout: number; shell?: Shell }[];
}

/** The group that the guard adds for each event. */
export type HookEntries = Record<string, HookGroup>;

export async function hookShell({ env }: Setup): Promise<Shell> {
  const hasSh = process.platform !== 'win32' || (env.CLAUDE_CODE_GIT_BASH_PATH ?? (await gitOutput('', ['--version'])));
  return hasSh ? 'sh' : 'powershell';
}

export function hookEntries({ state, preferences }: Setup, shell: Shell): HookEntries {
  const hook = (args = 'hook', timeout = TIMEOUT_SECONDS): HookGroup['hooks'][number] => ({
    type: 'command',
    command: hookCommand(shell, launcherFolder(state), args),
    timeout,
    ...(shell === 'powershell' && { shell }),
  });
  return {
    PreCompact: { hooks: [hook('hook', preferences.refineBeforeCompaction ? REFINING_TIMEOUT_SECONDS : undefined)] },
    SessionStart: {
      matcher: 'compact|clear|startup',
      hooks: Array.from({ length: PARTS }, (_, index) => hook(`hook --part ${index + 1}`)),
    },
    PostCompact: { hooks: [hook()] },
    Stop: { hooks: [hook()] },
  };
}

/** Whether our hooks in a file are exactly these, in whatever order, and whatever the user added to them. */
export function areInstalled(entries: HookEntries, hooks: unknown, { ignoresTimeouts = false } = {}): boolean {
  const listed = (value: unknown): string =>
    installedHooks(value)
      .map(({ event, matcher, hook }) =>
        JSON.stringify([event, matcher, OUR_CALL.exec(hook.command)?.[0], ignoresTimeouts || hook.timeout]),
      )
      .sort()
      .join();
  return (
    listed(hooks) === listed(Object.fromEntries(Object.entries(entries).map(([event, group]) => [event, [group]])))
  );
}
