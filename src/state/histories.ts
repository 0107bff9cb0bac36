import * as z from 'zod/mini';
import { currentLanguage } from '../l10n/t';
import type { History } from '../summary/history';
import type { SharedState } from './shared-state';

/** The bundler defines it. */
declare const BUILD_ID: string | undefined;

/** Other code, or another language, would word the lines differently. */
const currentBuild = (): string => `${typeof BUILD_ID === 'string' ? BUILD_ID : 'source'}-${currentLanguage()}`;

const storedHistory = z.object({
  build: z.string(),
  /** The compaction up to which it reaches. */
  compactionId: z.string(),
  offset: z.number(),
  line: z.number(),
  /** The ids of all records before it, which tell a record that is written again, and a rewind to before it. */
  earlierIds: z.array(z.string()),
  title: z.optional(z.object({ text: z.string(), isCustom: z.boolean() })),
  /** The other sessions whose records the transcript holds. */
  ancestors: z.array(z.string()),
  // The same build wrote it, so its shape needs no check.
  history: z.custom<History>((value) => typeof value === 'object'),
});

/** What a session had settled at its last compaction, so that a hook reads only what came after. */
export type StoredHistory = Omit<z.infer<typeof storedHistory>, 'build'>;

export async function readStoredHistory(state: SharedState, sessionId: string): Promise<StoredHistory | undefined> {
  const stored = await state.read(['history', sessionId], storedHistory).catch(() => undefined);
  return stored?.build === currentBuild() ? stored : undefined;
}

export function storeHistory(state: SharedState, sessionId: string, stored: StoredHistory): Promise<void> {
  return state.write(['history', sessionId], { build: currentBuild(), ...stored });
}
