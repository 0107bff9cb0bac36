import { readdir, readFile } from 'node:fs/promises';
import { codeOf } from '../l10n/problem';

/** The result of a file operation, or `undefined` if its file does not exist. Any other failure is thrown. */
export async function ifPresent<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** A file's text without its byte order mark. */
export async function readText(path: string): Promise<string | undefined> {
  const bytes = await ifPresent(readFile(path));
  return bytes && new TextDecoder().decode(bytes);
}

export async function listFolder(path: string): Promise<string[]> {
  return (await ifPresent(readdir(path))) ?? [];
}
