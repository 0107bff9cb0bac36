import * as v from 'valibot';
import type { SharedState } from './shared-state';

const told = v.object({
  reach: v.number(),
  /** From this many tokens the context turns red, if that is still to come. */
  redFrom: v.optional(v.number()),
  /** The settings and the model that the figure rests on. */
  basis: v.string(),
});

/** A segment whose 🔴 line has been given, so that only its context can still bring news. */
export type Told = v.InferOutput<typeof told>;

export function readTold(state: SharedState, sessionId: string): Promise<Told | undefined> {
  return state.read(['told', sessionId], told).catch(() => undefined);
}

export function writeTold(state: SharedState, sessionId: string, note: Told | undefined): Promise<void> {
  return note ? state.write(['told', sessionId], note) : state.remove(['told', sessionId]);
}
