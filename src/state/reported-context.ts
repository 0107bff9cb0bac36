import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const reported = z.object({ model: z.optional(z.string()), tokens: z.number() });

/** The context size of a session's model, which Claude Code tells only to the Stop hook. */
export type ReportedContext = z.infer<typeof reported>;

export function readReportedContext(state: SharedState, sessionId: string): Promise<ReportedContext | undefined> {
  return state.read(['context-size', sessionId], reported).catch(() => undefined);
}

export async function reportContext(state: SharedState, sessionId: string, context: ReportedContext): Promise<void> {
  const known = await readReportedContext(state, sessionId);
  if (known?.tokens !== context.tokens || known.model !== context.model)
    await state.write(['context-size', sessionId], context);
}
