import { writeFile } from 'node:fs/promises';

/** Replaces a file atomically. Without `mode` it keeps its own, and a symbolic link stays one. */
export async function writeWhole(path: string, content: string, mode?: number): Promise<void> {
  // Loaded here, because most hook runs write nothing.
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The library takes a short write, as on a disk that fills up, for a whole one. `writeFile` fails instead.
  const fill: (draft: string) => unknown = (draft) => writeFile(draft, content);
  await writeFileAtomic(path, '', { mode, tmpfileCreated: fill });
}
