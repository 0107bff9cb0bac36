// A transcript may come from another system, so `node:path` cannot be asked about its paths.

/** A drive or a share of Windows, also as WSL mounts it. */
const ON_WINDOWS_DISK = /^(?:[A-Z]:\/|\/\/(?!wsl)|\/mnt\/[a-z](?:\/|$))/;

/** Forward slashes, and an upper-case drive letter. It still names the same file. */
export function normalPath(path: string): string {
  const isWindows = /^([a-z]:[\\/]|\\\\)/i.test(path);
  return isWindows ? (path.charAt(0).toUpperCase() + path.slice(1)).replaceAll('\\', '/') : path;
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/**
 * The same text for every spelling of a path, to compare or to use as a key, and never to open. macOS has two
 * spellings for an accented or Korean letter, and neither it nor Windows tells capitals from small letters.
 */
export function comparablePath(path: string, platform = process.platform): string {
  const normal = normalPath(path).normalize('NFC');
  const folded = platform === 'darwin' || ON_WINDOWS_DISK.test(normal) ? normal.toLowerCase() : normal;
  return folded.endsWith('/') ? folded.slice(0, -1) : folded;
}

export function isSamePath(a: string, b: string): boolean {
  return comparablePath(a) === comparablePath(b);
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return `${comparablePath(path)}/`.startsWith(`${comparablePath(folder)}/`);
}

/** The path from `folder`, or the whole path if it lies elsewhere. */
export function relativePath(folder: string | undefined, path: string): string {
  if (folder === undefined || !isWithin(folder, path)) return normalPath(path);
  // Two spellings differ in length, so folders are counted and not letters.
  const depth = comparablePath(folder).split('/').length;
  return normalPath(path).split('/').slice(depth).join('/') || '.';
}
