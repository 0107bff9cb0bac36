import { rename } from 'node:fs/promises';
import pRetry from 'p-retry';
import { codeOf } from '../l10n/problem';

/** About 2.5 seconds in all, which leaves a hook time for the rest of its work. */
const PATIENCE = { retries: 10, minTimeout: 20, maxTimeout: 400 };

/** Windows refuses to replace or move a file while a program has it open, as a virus scanner does after each write. */
export function retryWhileHeld<T>(operation: () => Promise<T>): Promise<T> {
  if (process.platform !== 'win32') return operation();
  return pRetry(operation, {
    ...PATIENCE,
    shouldRetry: ({ error }) => ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? ''),
  });
}

export function renameFile(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => rename(from, to));
}
