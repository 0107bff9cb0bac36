import { existsSync } from 'node:fs';
import { findTranscript } from '../../claude/projects';
import { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { normalPath } from '../../text/paths';
import { readOrigin } from '../../transcript/origin';
import type { HookCall } from './call';

const FILED_BY_CLAUDE = /\/projects\/[^/]+\/[^/]+\.jsonl$/;

/**
 * The session that a hook runs for. Cursor, Copilot and other agents run Claude Code's hooks too, with transcripts
 * of their own: for them there is none.
 */
export async function sessionOf(input: HookCall['input'], { configFolder, env }: Setup): Promise<Session | undefined> {
  const { session_id: id, transcript_path: named = '' } = input;
  if (!id) return undefined;
  // Claude Code names a transcript that does not exist for a session that was resumed from another folder.
  const path = existsSync(named) ? named : ((await findTranscript(configFolder, id)) ?? named);
  const isClaudes = FILED_BY_CLAUDE.test(normalPath(path)) || (await readOrigin(path))?.uuid !== undefined;
  // `cwd` follows the shell's `cd`.
  return isClaudes ? new Session(id, path, env.CLAUDE_PROJECT_DIR ?? input.cwd) : undefined;
}
