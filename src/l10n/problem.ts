import { t } from './t';

/** A failure whose message is written for the user: one line that names the cause. */
export class Problem extends Error {}

const SYSTEM_CAUSES: Record<string, () => string> = {
  ENOENT: () => t('it does not exist'),
  EACCES: () => t('permission is denied'),
  EPERM: () => t('permission is denied'),
  EISDIR: () => t('it is a folder'),
  ENOTDIR: () => t('a file stands where a folder should be'),
  EEXIST: () => t('a file of that name is in the way'),
  EROFS: () => t('the file system is read-only'),
  ENOSPC: () => t('the disk is full'),
  EDQUOT: () => t('the disk is full'),
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Why something failed, on one line and with no stack trace. */
export function causeOf(error: unknown): string {
  if (error instanceof Error && 'syscall' in error && error.syscall === 'uv_cwd')
    return t('The current folder no longer exists.');
  const known = SYSTEM_CAUSES[codeOf(error) ?? ''];
  return known?.() ?? (error instanceof Error ? error.message : String(error)).replace(/[\r\n]+/g, ' ');
}

export function cannotRead(path: string, error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(t('Cannot read {0}: {1}.', path, causeOf(error)), { cause: error });
}

export function cannotWrite(path: string, error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(t('Cannot write {0}: {1}.', path, causeOf(error)), { cause: error });
}
