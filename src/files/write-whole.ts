import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { retryWhileHeld } from './while-held';

/** Replaces a file atomically. Without `mode` it keeps its own, and a symbolic link stays one. */
export async function writeWhole(path: string, content: string, mode?: number): Promise<void> {
  // The library takes a short write, as on a disk that fills up, for a whole one. `writeFile` fails instead.
  const fill: (draft: string) => unknown = (draft) => writeFile(draft, content);
  await retryWhileHeld(() => writeFileAtomic(path, '', { mode, tmpfileCreated: fill }));
}
