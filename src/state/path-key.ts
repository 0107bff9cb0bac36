import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { normalPath } from '../text/paths';

/** One spelling for a folder, however it was reached. */
export async function realFolder(folder: string): Promise<string> {
  return normalPath(await realpath(folder).catch(() => folder));
}

/** A short file name for a fact about a path. */
export function pathKey(path: string): string {
  return createHash('sha256').update(normalPath(path)).digest('hex').slice(0, 24);
}
