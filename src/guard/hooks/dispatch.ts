import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { parseJson } from '../../text/json';
import { PROBE_EVENT, TIMEOUT_SECONDS } from '../hook-limits';
import { hookInput, type Hook } from './call';

/** Each is loaded for its own event only. */
const HOOKS = new Map<string, () => Promise<Hook>>([
  ['PreCompact', async () => (await import('./pre-compact')).preCompact],
  ['SessionStart', async () => (await import('./session-start')).sessionStart],
  ['PostCompact', async () => (await import('./post-compact')).postCompact],
  ['Stop', async () => (await import('./stop')).stop],
]);

/** Runs the hook that Claude Code's input names, and gives its output. It never throws: a failure is logged. */
export async function runHook(
  setup: Setup,
  read: () => Promise<{ json: string; part: number }>,
): Promise<string | undefined> {
  let event = 'unknown';
  const report = (error: unknown): Promise<undefined> => logFailure(setup, event, error);
  let watchdog: NodeJS.Timeout | undefined;
  // Claude Code would kill the hook a second later, and leave no trace of why.
  const allow = (seconds: number): void => {
    clearTimeout(watchdog);
    const giveUp = (): void =>
      void report(t('It did not finish within {0} seconds.', seconds)).then(() => process.exit(0));
    watchdog = setTimeout(giveUp, (seconds - 1 - process.uptime()) * 1000);
  };

  try {
    allow(TIMEOUT_SECONDS);
    const { json, part } = await read();
    const input = hookInput.safeParse(parseJson(json.trim())).data;
    if (!input) throw new Problem(t("Its input is not Claude Code's hook JSON."));
    if (input.hook_event_name === PROBE_EVENT) return PROBE_EVENT;
    const load = HOOKS.get(input.hook_event_name);
    // A subagent's hooks name its parent's session, and our own `claude -p` must never lead to another.
    if (!load || input.agent_id !== undefined || setup.env.CONTEXT_GUARD_ASKING) return undefined;

    event = input.hook_event_name;
    if (!input.session_id || !input.transcript_path)
      throw new Problem(t('Its input names no session or no transcript.'));
    // `cwd` follows the shell's `cd`.
    const session = new Session(input.session_id, input.transcript_path, setup.env.CLAUDE_PROJECT_DIR ?? input.cwd);
    return await (
      await load()
    )({ input, session, setup, part, report, allow });
  } catch (error) {
    await report(error);
    return undefined;
  } finally {
    clearTimeout(watchdog);
  }
}

async function logFailure({ state }: Setup, event: string, error: unknown): Promise<undefined> {
  const [{ logHookFailure }, { maskPatterns }, { excerpt }] = await Promise.all([
    import('../../state/hook-log'),
    import('../../text/redact'),
    import('../../text/excerpt'),
  ]);
  const cause = maskPatterns(excerpt(causeOf(error), 1000));
  // With a full disk, Claude Code's debug log is the only one left.
  await logHookFailure(state, { time: new Date(), event, cause }).catch(() => console.error(`context-guard: ${cause}`));
  return undefined;
}
