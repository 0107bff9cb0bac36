import { constants, open, type FileHandle } from 'node:fs/promises';

/** Transcripts are only ever read. Without `O_NONBLOCK`, opening a named pipe would wait for ever. */
const READ_ONLY = constants.O_RDONLY | constants.O_NONBLOCK;

export function openTranscript(path: string): Promise<FileHandle> {
  return open(path, READ_ONLY);
}
