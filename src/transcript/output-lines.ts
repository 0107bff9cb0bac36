import { inBuffer, isEscaped, type Bytes } from './bytes';

// The lines of a text that is still the inside of a JSON string.

const LINE_BREAK = '\\n';

/** Where each line ends: at its line break, or at the end of the text. */
export function lineEndsIn(json: Bytes): number[] {
  const ends: number[] = [];
  for (let at = json.indexOf(LINE_BREAK); at !== -1; at = json.indexOf(LINE_BREAK, at + LINE_BREAK.length))
    if (!isEscaped(json, at)) ends.push(at);
  if (json !== '') ends.push(json.length);
  return ends;
}

export function lineHashesOf(json: Bytes, ends: number[]): number[] {
  const { buffer, byteOffset } = inBuffer(json);
  const bytes = new DataView(buffer, byteOffset);
  let start = 0;
  return ends.map((end) => {
    const hash = hashOf(bytes, start, end);
    start = end + LINE_BREAK.length;
    return hash;
  });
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
