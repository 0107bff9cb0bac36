import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { shaped } from '../text/fields';
import { parseJson } from '../text/json';

const READ_BYTES = 256 * 1024;
const entry = z.object({ display: z.string(), sessionId: z.string() });

/**
 * Whether `/rewind` was the last thing typed in a session, apart from `/compact`. The transcript shows a rewind only
 * with the next record, which for a compaction is written after its hooks have run.
 */
export async function hasJustRewound(configFolder: string, sessionId: string): Promise<boolean> {
  const path = join(configFolder, 'history.jsonl');
  const end = await stat(path)
    .then(({ size }) => text(createReadStream(path, { start: Math.max(0, size - READ_BYTES) })))
    .catch(() => '');
  const typed = end.split('\n').flatMap((line) => shaped(entry, parseJson(line)) ?? []);
  const last = typed.findLast((one) => one.sessionId === sessionId && !one.display.startsWith('/compact'));
  return /^\/(?:rewind|undo|checkpoint)\b/.test(last?.display ?? '');
}
