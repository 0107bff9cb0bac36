import { isWithin, normalPath } from '../../text/paths';

const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders|dev)\/|\/AppData\/Local\/Temp\/|\/tool-results\//i;

/** The full path that a command means by a word. One that holds a variable stays as it is. */
export function resolved(cwd: string | undefined, word: string): string {
  const path = normalPath(word).replaceAll('\\', '/');
  const isFull = /^(?:[/~$]|[A-Z]:\/)/.test(path);
  const parts: string[] = [];
  for (const part of (isFull || cwd === undefined ? path : `${normalPath(cwd)}/${path}`).split('/')) {
    if (part === '..' && parts.length > 1) parts.pop();
    else if (part !== '.' && (part !== '' || parts.length === 0)) parts.push(part);
  }
  return parts.join('/');
}

/** Whether a path is the one that a command named, lies below it, or fits its wildcards. */
export function isNamedBy(pattern: string, path: string): boolean {
  if (!pattern.includes('*')) return isWithin(pattern, path);
  const names = path.split('/');
  return pattern.split('/').every((part, at) => {
    const [name, pieces] = [names[at], part.split('*')];
    if (name === undefined || pieces.length === 1) return name === part;
    return (
      name.startsWith(pieces[0] ?? '') &&
      name.endsWith(pieces.at(-1) ?? '') &&
      pieces.every((piece) => name.includes(piece))
    );
  });
}

/** A temporary file, or git's own: no part of the work. */
export function isScratch(root: string | undefined, path: string): boolean {
  const isInProject = root !== undefined && isWithin(root, path);
  return (
    (!isInProject && SCRATCH.test(path)) ||
    /\$|\.(?:log|output)$|\/\.git\/[^/]*$|\/node_modules\/|\/\.claude\/projects\//.test(path)
  );
}
