import { unlink } from 'node:fs/promises';
import * as z from 'zod/mini';
import type { SharedState } from './shared-state';

const FOLDER = 'panel-warnings';

/** Leaves what a hook has to tell the user of the chat panel, for the editor to show. */
export function leavePanelWarning(state: SharedState, sessionId: string, text: string): Promise<void> {
  return state.write([FOLDER, sessionId], { text });
}

/** Of several windows, one gets it. */
export async function takePanelWarning(state: SharedState, sessionId: string): Promise<string | undefined> {
  const left = await state.read([FOLDER, sessionId], z.object({ text: z.string() }));
  if (!left) return undefined;
  return unlink(`${state.pathOf([FOLDER, sessionId])}.json`).then(
    () => left.text,
    () => undefined,
  );
}
