import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const received = z.object({ markdown: z.string() });

/** The whole of a hand-off that did not fit into its session's context, so that no later summary lacks a line of it. */
export async function readReceivedHandoff(state: SharedState, sessionId: string): Promise<string | undefined> {
  return (await state.read(['received', sessionId], received).catch(() => undefined))?.markdown;
}

export function writeReceivedHandoff(state: SharedState, sessionId: string, markdown: string): Promise<void> {
  return state.write(['received', sessionId], { markdown });
}
