import * as v from 'valibot';
import type { SharedState } from './shared-state';

const reported = v.object({ model: v.optional(v.string()), tokens: v.number() });

/** The context size of a session's model, which Claude Code tells only to the Stop hook. */
export type ReportedContext = v.InferOutput<typeof reported>;

export function readReportedContext(state: SharedState, sessionId: string): Promise<ReportedContext | undefined> {
  return state.read(['context-size', sessionId], reported).catch(() => undefined);
}

export async function reportContext(state: SharedState, sessionId: string, context: ReportedContext): Promise<void> {
  const known = await readReportedContext(state, sessionId);
  if (known?.tokens !== context.tokens || known.model !== context.model)
    await state.write(['context-size', sessionId], context);
}
