import { inBuffer, isEscaped, type Bytes } from './bytes';

// The lines of a text that is still the inside of a JSON string.

const LINE_BREAK = '\\n';
/** Claude Code reads 2,000 at a time. */
const MOST_HASHED = 100_000;

export function countWrittenLines(json: Bytes): number {
  let lines = json === '' ? 0 : 1;
  for (let end = lineEnd(json, 0); end < json.length; end = lineEnd(json, end + LINE_BREAK.length)) lines++;
  return lines;
}

export function lineHashesOf(json: Bytes): number[] {
  const { buffer, byteOffset } = inBuffer(json);
  const bytes = new DataView(buffer, byteOffset);
  const hashes: number[] = [];
  for (let start = 0; json !== '' && start <= json.length && hashes.length < MOST_HASHED;) {
    const end = lineEnd(json, start);
    hashes.push(hashOf(bytes, start, end));
    start = end + LINE_BREAK.length;
  }
  return hashes;
}

/** At the next line break, or else at the end of the text. */
function lineEnd(json: Bytes, start: number): number {
  let at = json.indexOf(LINE_BREAK, start);
  while (at !== -1 && isEscaped(json, at)) at = json.indexOf(LINE_BREAK, at + 1);
  return at === -1 ? json.length : at;
}

/** Four bytes at a time. V8 keeps a number of 30 bits without allocating. */
function hashOf(bytes: DataView, start: number, end: number): number {
  let hash = end - start;
  let at = start;
  for (; at + 4 <= end; at += 4) hash = mixed(hash ^ bytes.getInt32(at, true));
  for (; at < end; at++) hash = mixed(hash ^ bytes.getUint8(at));
  return hash >>> 2;
}

function mixed(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}
