import { existsSync } from 'node:fs';
import { compactionSettings, readSettingsLayers } from '../../claude/settings';
import type { ContextUse, Health } from '../../health/assess';
import { causesOf, LIGHTS } from '../../health/wording';
import { t } from '../../l10n/t';
import { claimNotice, isMuted } from '../../state/notices';
import { reportContext } from '../../state/reported-context';
import { readTold, writeTold, type Told } from '../../state/told';
import type { HookCall } from './call';

/** Up to here, reading the same bytes again costs less than writing down how far we came. */
const REREAD_BYTES = 256 * 1024;

/** Shows the 🟡 or 🔴 line when a turn ends. A `systemMessage` stays out of the model's context. */
export async function stop(call: HookCall): Promise<string | undefined> {
  const { input, session, setup, report } = call;
  const { state, preferences, env } = setup;
  // A program may run Claude Code with no saved session.
  if (!existsSync(session.path) && (await import('../../claude/registry')).isHeadless(env.CLAUDE_CODE_ENTRYPOINT))
    return undefined;
  const tokens = input.context_window?.context_window_size;
  if (tokens !== undefined) await reportContext(state, session.id, { model: input.model, tokens }).catch(report);
  if (!preferences.notices || (await isMuted(state, session.id))) return undefined;

  const settings = compactionSettings(await readSettingsLayers(setup.configFolder, session.project), env);
  const basis = JSON.stringify([input.model, tokens, settings, preferences]);
  const told = await readTold(state, session.id);
  if (told?.basis === basis && !(await hasNews(call, told))) return undefined;

  const { readStatus } = await import('../../session/status');
  const { health, segment } = await readStatus(session, setup, { reportedContext: tokens });
  const isOurs = await claimNotice(state, session.id, segment.id, health);
  const note = { reach: segment.reach, redFrom: redFrom(health.context), basis };
  await writeTold(state, session.id, health.level === 'red' ? note : undefined).catch(report);
  return isOurs ? JSON.stringify({ systemMessage: `${LIGHTS[health.level]} ${noticeOf(health)}` }) : undefined;
}

/** A long segment is a red one, and for that only the new bytes are read. */
async function hasNews({ session, setup, report }: HookCall, told: Told): Promise<boolean> {
  const { readSince } = await import('../../transcript/since');
  const { isSameSegment, reach, peakTokens } = await readSince(session.path, told.reach);
  if (!isSameSegment || peakTokens >= (told.redFrom ?? Infinity)) return true;
  if (reach - told.reach > REREAD_BYTES) await writeTold(setup.state, session.id, { ...told, reach }).catch(report);
  return false;
}

function redFrom({ level, window, limits }: ContextUse): number | undefined {
  return level === 'red' || window === null || limits === null ? undefined : (window * limits.red) / 100;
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
