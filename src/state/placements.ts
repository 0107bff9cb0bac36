import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const placement = z.object({ moment: z.string() });

/** Whether `/compact` was put into the session's input box at this moment of the conversation, by any window. */
export async function wasPlaced(state: SharedState, sessionId: string, moment: string): Promise<boolean> {
  return (await state.read(['placements', sessionId], placement))?.moment === moment;
}

export function notePlaced(state: SharedState, sessionId: string, moment: string): Promise<void> {
  return state.write(['placements', sessionId], { moment });
}
