import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { cannotRead, Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { ifPresent } from './if-present';

export const MAX_TEXT_BYTES = 5 * 1024 * 1024;

/**
 * The text of a file that people edit, with its byte order mark, such that writing it back gives the same bytes.
 * `name` is what a problem calls the file.
 */
export async function readExactly(path: string, name = path): Promise<string | undefined> {
  try {
    const stats = await ifPresent(stat(path));
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Problem(t('{0} is not a file.', name));
    if (stats.size > MAX_TEXT_BYTES) throw new Problem(t('{0} is over 5 MiB, so it is not read.', name));
    const bytes = await readFile(path);
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Problem(t('{0} is not UTF-8 text.', name));
    return bytes.toString();
  } catch (error) {
    throw cannotRead(name, error);
  }
}
