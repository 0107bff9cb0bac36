/**
 * Bytes of a transcript, held one to a character. Searching and cutting such a string is far quicker than a buffer,
 * and making it far quicker than decoding. JSON's own marks are all ASCII, so they read the same.
 */
export type Bytes = string;

const NOT_ASCII = /[\x80-\xff]/;

export function bytesOf(buffer: Buffer, start?: number, end?: number): Bytes {
  return buffer.toString('latin1', start, end);
}

export function decoded(bytes: Bytes): string {
  return NOT_ASCII.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes;
}

export function isBlank(bytes: Bytes): boolean {
  return !bytes.startsWith('{') && decoded(bytes).trim() === '';
}
