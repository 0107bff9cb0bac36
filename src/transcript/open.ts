import { constants, open, type FileHandle } from 'node:fs/promises';

/** Transcripts are only ever read. Without `O_NONBLOCK`, opening a named pipe would wait for ever. */
export function openTranscript(path: string): Promise<FileHandle> {
  return open(path, constants.O_RDONLY | constants.O_NONBLOCK);
}
