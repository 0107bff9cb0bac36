// A transcript may come from another system, so `node:path` cannot be asked about its paths.

/** One spelling for each file: forward slashes, and an upper-case drive letter. */
export function normalPath(path: string): string {
  const isWindows = /^([a-z]:[\\/]|\\\\)/i.test(path);
  return isWindows ? (path.charAt(0).toUpperCase() + path.slice(1)).replaceAll('\\', '/') : path;
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const [parent, child] = [comparable(folder), comparable(path)];
  return child === parent || child.startsWith(parent.endsWith('/') ? parent : `${parent}/`);
}

/** The path from `folder`, or the whole path if it lies elsewhere. */
export function relativePath(folder: string | undefined, path: string): string {
  if (folder === undefined || !isWithin(folder, path)) return normalPath(path);
  return normalPath(path).slice(folder.length).replace(/^\//, '') || '.';
}

function comparable(path: string): string {
  const normal = normalPath(path);
  return /^[A-Z]:\//.test(normal) ? normal.toLowerCase() : normal;
}
