import { existsSync } from 'node:fs';
import { isHeadless } from '../../claude/registry';
import { levelNotice } from '../../health/notice';
import { readGlance, readInFull } from '../../session/glance';
import { claimNotice, isMuted } from '../../state/notices';
import { reportContext } from '../../state/reported-context';
import type { HookCall } from './call';

/** A longer segment is not read again only to name more causes than its tool calls and its context. */
const MOST_EXPLAINED_BYTES = 512 * 1024;

/** Shows the 🟡 or 🔴 line when a turn ends. A `systemMessage` stays out of the model's context. */
export async function stop({ input, session, setup, report }: HookCall): Promise<string | undefined> {
  const { state, preferences, env } = setup;
  // A program may run Claude Code with no saved session.
  if (!existsSync(session.path) && isHeadless(env.CLAUDE_CODE_ENTRYPOINT)) return undefined;
  const tokens = input.context_window?.context_window_size;
  if (tokens !== undefined) await reportContext(state, session.id, { model: input.model, tokens }).catch(report);
  if (!preferences.notices || (await isMuted(state, session.id))) return undefined;

  const glance = await readGlance(session, setup, tokens);
  if (!(await claimNotice(setup, session.id, glance))) return undefined;
  const isExplained = (glance.unreadBytes ?? Infinity) <= MOST_EXPLAINED_BYTES;
  const { health } = isExplained ? await readInFull(session, setup, tokens) : glance;
  return JSON.stringify({ systemMessage: levelNotice(health, glance.freeable, 'claudeCode') });
}
