/**
 * Bytes of a transcript, held one to a character. Searching and cutting such a string is far quicker than a buffer,
 * and making it far quicker than decoding. JSON's own marks are all ASCII, so they read the same.
 */
export type Bytes = string;

const NOT_ASCII = /[\x80-\xff]/;
const BACKSLASH = 0x5c;
const scratch = Buffer.allocUnsafe(64 * 1024);

export function bytesOf(buffer: Buffer, start?: number, end?: number): Bytes {
  return buffer.toString('latin1', start, end);
}

/** A buffer that begins with the bytes. The next call overwrites it. */
export function inBuffer(bytes: Bytes): Buffer {
  const buffer = bytes.length > scratch.length ? Buffer.allocUnsafe(bytes.length) : scratch;
  buffer.write(bytes, 'latin1');
  return buffer;
}

export function decoded(bytes: Bytes): string {
  return NOT_ASCII.test(bytes) ? inBuffer(bytes).toString('utf8', 0, bytes.length) : bytes;
}

export function isBlank(bytes: Bytes): boolean {
  return !bytes.startsWith('{') && decoded(bytes).trim() === '';
}

/** Whether a backslash escapes the byte at a place in a JSON string. */
export function isEscaped(json: Bytes, at: number): boolean {
  let backslashes = 0;
  while (at > backslashes && json.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
  return backslashes % 2 === 1;
}
