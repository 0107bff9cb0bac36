import * as z from 'zod/mini';
import type { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { count, lenient, text } from '../../text/fields';
import type { Deadline } from './deadline';

export const hookInput = z.object({
  /** Some other agents that run these hooks give it another name. */
  hook_event_name: z._default(z.string(), ''),
  session_id: text,
  transcript_path: text,
  cwd: text,
  agent_id: text,
  trigger: text,
  custom_instructions: text,
  compact_summary: text,
  source: text,
  model: text,
  context_window: lenient(z.object({ context_window_size: count })),
});

/** One run of a hook for a session's main thread. */
export interface HookCall {
  input: z.infer<typeof hookInput>;
  session: Session;
  setup: Setup;
  /** Which of the SessionStart hooks this is, from 1. */
  part: number;
  /** Logs a failure that the hook can go on after. */
  report: (error: unknown) => Promise<undefined>;
  deadline: Deadline;
}

/** Gives what Claude Code is to read on standard output, if anything. */
export type Hook = (call: HookCall) => Promise<string | undefined>;
