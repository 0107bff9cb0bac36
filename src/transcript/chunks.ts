import type { FileHandle } from 'node:fs/promises';

const CHUNK_BYTES = 512 * 1024;

/** The bytes from `start` up to `end`. The next chunk is read while one is in use, and a later one overwrites it. */
export async function* chunksOf(file: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  const buffers: Buffer[] = [];
  const read = async (offset: number, turn: number): Promise<Buffer> => {
    const length = Math.min(CHUNK_BYTES, end - offset);
    if (length <= 0) return Buffer.alloc(0);
    const buffer = (buffers[turn % 2] ??= Buffer.allocUnsafe(length));
    const { bytesRead } = await file.read(buffer, 0, Math.min(length, buffer.length), offset);
    return buffer.subarray(0, bytesRead);
  };

  let chunk = await read(start, 0);
  for (let offset = start, turn = 1; chunk.length > 0; turn++) {
    const next = read((offset += chunk.length), turn);
    // It may fail before it is awaited, or never be awaited.
    next.catch(() => undefined);
    yield chunk;
    chunk = await next;
  }
}
