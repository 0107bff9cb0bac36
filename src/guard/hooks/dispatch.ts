import { readSettingsLayers } from '../../claude/settings';
import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import { maskPatterns } from '../../secrets/redact';
import type { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { logHookFailure } from '../../state/hook-log';
import { SharedState } from '../../state/shared-state';
import { excerpt } from '../../text/excerpt';
import { shaped } from '../../text/fields';
import { parseJson } from '../../text/json';
import { isWithin } from '../../text/paths';
import { PROBE_EVENT, TIMEOUT_SECONDS } from '../hook-limits';
import { hasLauncher, launcherFolder } from '../launcher';
import { configFolderOfHooks } from '../presence';
import { hookInput, type Hook } from './call';
import { Deadline, TooLate } from './deadline';
import { postCompact } from './post-compact';
import { preCompact } from './pre-compact';
import { sessionOf } from './session-of';
import { alsoInEditor, sessionStart } from './session-start';
import { stop } from './stop';
import { StillReading } from './summary-in-time';

const HOOKS = new Map<string, Hook>([
  ['PreCompact', preCompact],
  ['SessionStart', sessionStart],
  ['PostCompact', postCompact],
  ['Stop', stop],
]);

interface Outcome {
  output?: string;
  /** The hook ran out of time and is still at work, so the process has to be ended. */
  isLate?: boolean;
}

/** Runs the hook that Claude Code's input names. It never throws: a failure is logged. */
export async function runHook(setup: Setup, read: () => Promise<{ json: string; part: number }>): Promise<Outcome> {
  let event = 'unknown';
  /** The session that this hook gives its notes back to. It is empty if the input names none. */
  let compactedId = undefined as string | undefined;
  const report = (error: unknown): Promise<undefined> => logFailure(setup, event, error);
  const deadline = new Deadline(TIMEOUT_SECONDS);

  async function run(): Promise<string | undefined> {
    const { json, part } = await read();
    const input = shaped(hookInput, parseJson(json.trim()));
    if (!input) throw new Problem(t("Its input is not Claude Code's hook JSON."));
    if (input.hook_event_name === PROBE_EVENT) return PROBE_EVENT;
    const hook = HOOKS.get(input.hook_event_name);
    // A subagent's hooks name its parent's session, and our own `claude -p` must never lead to another.
    if (!hook || input.agent_id !== undefined || setup.env.CONTEXT_GUARD_ASKING) return undefined;

    event = input.hook_event_name;
    if (input.source === 'compact' && part === 1) compactedId = input.session_id ?? '';
    const session = await sessionOf(input, setup);
    if (!session) return undefined;
    // The Stop hook's line is claimed in the shared state, so it shows once anyway.
    if (hook !== stop && (await isLeftToAnotherLauncher(setup, session))) return undefined;
    return hook({ input, session, setup, part, report, deadline });
  }

  try {
    return { output: await Promise.race([run(), deadline.passed]) };
  } catch (error) {
    await report(error);
    // With the editor closed, nothing else would say that the session goes on without its state.
    const systemMessage =
      error instanceof StillReading
        ? error.message
        : t(
            'Context Guard could not put your notes back. To see why, run Check the guard in the editor, or context-guard guard status.',
          );
    if (compactedId) await alsoInEditor(setup, compactedId, systemMessage).catch(report);
    return {
      output: compactedId === undefined ? undefined : JSON.stringify({ systemMessage }),
      isLate: error instanceof TooLate,
    };
  } finally {
    deadline.cancel();
  }
}

/** Claude Code runs identical commands once. The guards of two config folders name two launchers, so one keeps silent. */
async function isLeftToAnotherLauncher({ configFolder }: Setup, { project }: Session): Promise<boolean> {
  const layers = await readSettingsLayers(configFolder, project);
  const [first, ...others] = layers
    .flatMap(({ settings, skipped }) => (skipped ? [] : (configFolderOfHooks(settings.hooks) ?? [])))
    .map((folder) => new SharedState(folder))
    .filter(hasLauncher)
    .map((state) => isWithin(launcherFolder(state), process.argv[1] ?? ''));
  return first === false && others.includes(true);
}

async function logFailure({ state }: Setup, event: string, error: unknown): Promise<undefined> {
  const cause = maskPatterns(excerpt(causeOf(error), 1000));
  // With a full disk, Claude Code's debug log is the only one left.
  await logHookFailure(state, { time: new Date(), event, cause }).catch(() => console.error(`context-guard: ${cause}`));
  return undefined;
}
