import { closeSync, openSync, readSync } from 'node:fs';
import { cannotRead } from '../l10n/problem';
import { bytesOf } from './bytes';
import { BOUNDARY, isCompaction, linesHolding, SEARCH_BYTES } from './earlier';
import { NEWLINE } from './lines';
import { READ_ONLY } from './open';
import { parseLine } from './records';

/** Small enough to stay in the processor's cache between the read and the search. */
const STEP_BYTES = 128 * 1024;

/**
 * The ids of the compactions before `end`. It searches all those bytes, and blocks meanwhile, which takes little more
 * than half as long as waiting for each read. So it is not for the editor.
 */
export function compactionIdsBefore(path: string, end: number): Set<string> {
  let file: number | undefined;
  try {
    file = openSync(path, READ_ONLY);
    return idsIn(file, end);
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function idsIn(file: number, end: number): Set<string> {
  const ids = new Set<string>();
  const buffer = Buffer.allocUnsafe(STEP_BYTES + BOUNDARY.length);
  for (let start = 0; start < end; start += STEP_BYTES) {
    const chunk = readAt(file, buffer.subarray(0, end - start), start);
    for (const [from, to] of linesHolding(chunk, BOUNDARY)) {
      const isWhole = from > 0 && to < chunk.length;
      const { line, offset } = isWhole
        ? { line: chunk.subarray(from, to), offset: start + from }
        : lineAround(file, start + from);
      const record = parseLine(bytesOf(line));
      if (record && isCompaction(record)) ids.add(record.uuid ?? String(offset));
    }
  }
  return ids;
}

/** A line that is too long to be a compaction comes back cut. */
function lineAround(file: number, place: number): { line: Buffer; offset: number } {
  const start = Math.max(0, place - SEARCH_BYTES);
  const bytes = readAt(file, Buffer.allocUnsafe(2 * SEARCH_BYTES), start);
  const from = bytes.lastIndexOf(NEWLINE, place - start) + 1;
  const to = bytes.indexOf(NEWLINE, from);
  return { line: bytes.subarray(from, to === -1 ? undefined : to), offset: start + from };
}

function readAt(file: number, buffer: Buffer, offset: number): Buffer {
  return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, offset));
}
