import { existsSync } from 'node:fs';
import type { Health } from '../../health/assess';
import { causesOf, LIGHTS } from '../../health/wording';
import { t } from '../../l10n/t';
import { readStatus } from '../../session/status';
import { claimNotice } from '../../state/notices';
import { reportContext } from '../../state/reported-context';
import type { HookCall } from './call';

/** Shows the 🟡 or 🔴 line when a turn ends. A `systemMessage` stays out of the model's context. */
export async function stop({ input, session, setup, report }: HookCall): Promise<string | undefined> {
  // A program may run Claude Code with no saved session.
  if (!existsSync(session.path) && (await import('../../claude/registry')).isHeadless(setup.env.CLAUDE_CODE_ENTRYPOINT))
    return undefined;
  const tokens = input.context_window?.context_window_size;
  if (tokens !== undefined) await reportContext(setup.state, session.id, { model: input.model, tokens }).catch(report);
  if (!setup.preferences.notices) return undefined;

  const { health, segment } = await readStatus(session, setup, { reportedContext: tokens });
  if (!(await claimNotice(setup.state, session.id, segment.id, health))) return undefined;
  return JSON.stringify({ systemMessage: `${LIGHTS[health.level]} ${noticeOf(health)}` });
}

// A statement, because the answer to a question would go to the model.
function noticeOf(health: Health): string {
  return health.level === 'red'
    ? t(
        'The session is saturated ({0}). Run /compact: Context Guard saves the state first and puts it back.',
        causesOf(health),
      )
    : t('The session is getting heavy ({0}). Run /compact when this task is done.', causesOf(health));
}
