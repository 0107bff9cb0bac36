import { LineSplitter } from './lines';
import { openTranscript } from './open';
import type { TranscriptRecord } from './records';
import { text } from './shapes';

const STEP_BYTES = 32 * 1024;
const MOST_BYTES = 8 * 1024 * 1024;

/** A transcript's first conversation record. Its `cwd` is where the session began; later ones follow `cd`. */
export interface Origin extends Pick<TranscriptRecord, 'uuid' | 'timestamp' | 'isSidechain'> {
  cwd: string;
  entrypoint: string | undefined;
}

/** `undefined` for a file that has no conversation yet, or cannot be read. */
export async function readOrigin(path: string): Promise<Origin | undefined> {
  const file = await openTranscript(path).catch(() => undefined);
  if (!file) return undefined;
  const found: Origin[] = [];
  const lines = new LineSplitter(0, (record) => {
    if (record?.cwd === undefined) return;
    const { cwd, uuid, timestamp, isSidechain, fields } = record;
    found.push({ cwd, uuid, timestamp, isSidechain, entrypoint: text(fields.entrypoint) });
  });
  const buffer = Buffer.allocUnsafe(STEP_BYTES);
  try {
    for (let offset = 0; found.length === 0 && offset < MOST_BYTES; offset += STEP_BYTES) {
      const { bytesRead } = await file.read(buffer, 0, STEP_BYTES, offset);
      if (bytesRead === 0) break;
      lines.push(buffer.subarray(0, bytesRead));
    }
    lines.flush();
    return found[0];
  } catch {
    return undefined;
  } finally {
    await file.close();
  }
}
