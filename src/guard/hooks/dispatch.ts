import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { shaped } from '../../text/fields';
import { parseJson } from '../../text/json';
import { PROBE_EVENT, TIMEOUT_SECONDS } from '../hook-limits';
import { hookInput, type Hook } from './call';
import { Deadline, TooLate } from './deadline';
import { stop } from './stop';

/** Those of a compaction are loaded for their own event only. */
const HOOKS = new Map<string, () => Hook | Promise<Hook>>([
  ['PreCompact', async () => (await import('./pre-compact')).preCompact],
  ['SessionStart', async () => (await import('./session-start')).sessionStart],
  ['PostCompact', async () => (await import('./post-compact')).postCompact],
  ['Stop', () => stop],
]);

interface Outcome {
  output?: string;
  /** The hook ran out of time and is still at work, so the process has to be ended. */
  isLate?: boolean;
}

/** Runs the hook that Claude Code's input names. It never throws: a failure is logged. */
export async function runHook(setup: Setup, read: () => Promise<{ json: string; part: number }>): Promise<Outcome> {
  let event = 'unknown';
  let putsStateBack = false as boolean;
  const report = (error: unknown): Promise<undefined> => logFailure(setup, event, error);
  const deadline = new Deadline(TIMEOUT_SECONDS);

  async function run(): Promise<string | undefined> {
    const { json, part } = await read();
    const input = shaped(hookInput, parseJson(json.trim()));
    if (!input) throw new Problem(t("Its input is not Claude Code's hook JSON."));
    if (input.hook_event_name === PROBE_EVENT) return PROBE_EVENT;
    const load = HOOKS.get(input.hook_event_name);
    // A subagent's hooks name its parent's session, and our own `claude -p` must never lead to another.
    if (!load || input.agent_id !== undefined || setup.env.CONTEXT_GUARD_ASKING) return undefined;

    event = input.hook_event_name;
    putsStateBack = input.source === 'compact' && part === 1;
    if (!input.session_id || !input.transcript_path)
      throw new Problem(t('Its input names no session or no transcript.'));
    // `cwd` follows the shell's `cd`.
    const session = new Session(input.session_id, input.transcript_path, setup.env.CLAUDE_PROJECT_DIR ?? input.cwd);
    const hook = await load();
    return hook({ input, session, setup, part, report, deadline });
  }

  try {
    return { output: await Promise.race([run(), deadline.passed]) };
  } catch (error) {
    await report(error);
    // With the editor closed, nothing else would say that the session goes on without its state.
    const systemMessage = t(
      'Context Guard could not put the state back. Run context-guard guard status for the cause.',
    );
    return { output: putsStateBack ? JSON.stringify({ systemMessage }) : undefined, isLate: error instanceof TooLate };
  } finally {
    deadline.cancel();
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
