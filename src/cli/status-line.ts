import * as z from 'zod/mini';
import { LIGHTS } from '../health/wording';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { readGlance } from '../session/glance';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { count, lenient, shaped, text } from '../text/fields';
import { parseJson } from '../text/json';
import { isUnwritten } from '../transcript/tail';
import { headline } from '../views/metrics';
import { standardInput } from './standard-input';
import { targetSession } from './target';

const statusLineInput = z.object({
  session_id: text,
  transcript_path: z.string(),
  cwd: text,
  workspace: lenient(z.object({ project_dir: text })),
  context_window: lenient(z.object({ context_window_size: count })),
});

/** One line of health: for FILE, for the session that Claude Code names on standard input, or for the latest. */
export async function statusLine(file: string | undefined, setup: Setup): Promise<string> {
  const piped = file === undefined ? (await standardInput()).trim() : '';
  if (piped !== '') return lineForClaudeCode(piped, setup);
  return lineOf(await targetSession(file, setup), setup);
}

async function lineForClaudeCode(json: string, setup: Setup): Promise<string> {
  const input = shaped(statusLineInput, parseJson(json));
  if (!input) throw new Problem(t("Standard input is not Claude Code's status line JSON: it has no transcript_path."));
  const session = new Session(input.session_id ?? '', input.transcript_path, input.workspace?.project_dir ?? input.cwd);
  try {
    return await lineOf(session, setup, input.context_window?.context_window_size);
  } catch (error) {
    if (!isUnwritten(error)) throw error;
    return `${LIGHTS.green} ${t('New session')}`;
  }
}

async function lineOf(session: Session, setup: Setup, reportedContext?: number): Promise<string> {
  return headline((await readGlance(session, setup, reportedContext)).health).join(' · ');
}
