import type { Line } from '../../document/line';
import { baseName, relativePath } from '../../text/paths';
import type { FileChange } from './file-changes';
import { keep, type Moment } from '../moment';
import { isNamedBy, isScratch } from '../commands/paths';

/** What the session did to one file. */
export interface FileRecord {
  /** From the project's folder. */
  path: string;
  /** When it was last changed, or else read. */
  at: Moment;
  /** Since the last change that was refused or undone: reading only led up to that. */
  reads: number;
  /** The changes since the last commit that still stand. One that is no plain replacement has no fingerprints. */
  edits: { before?: number; after?: number }[];
  /** How many changes stood at a commit. */
  committedEdits: number;
  /** It was created since the last commit, so git has no version to go back to. */
  isNew: boolean;
  /** Its line in Claude's latest notes, and its place among them. */
  note?: { line: Line; rank: number };
}

export interface Files {
  /** The least recently touched first. */
  records: FileRecord[];
  /** The order of the latest change that could alter the result of a check. */
  changedAt: number;
}

const MOST_FILES = 100;
const MOST_EDITS = 20;
const PATH_CHARS = 400;
/** Claude's own plans and memory. */
const CLAUDES_OWN = /\.claude\/.*\.md$/;

/** Applies a change. Returns the files in which it took back the session's own work. */
export function applyChange(files: Files, change: FileChange, at: Moment, root: string | undefined): string[] {
  if (change.kind === 'unnamed') {
    files.changedAt = at.order;
    return [];
  }
  if (change.path.length > PATH_CHARS || (change.kind !== 'move' && isScratch(root, change.path))) return [];
  const path = relativePath(root, change.path);
  const named = (): FileRecord[] =>
    files.records.filter((file) => (path === '.' ? !/^(?:\/|\w:)/.test(file.path) : isNamedBy(path, file.path)));

  switch (change.kind) {
    case 'read':
      touch(files, path, at).reads++;
      return [];
    case 'refuse':
      for (const file of named()) file.reads = 0;
      return [];
    case 'delete':
    case 'move': {
      const gone = named();
      files.records = files.records.filter((file) => !gone.includes(file));
      // Clearing a build folder changes no code.
      if (gone.length > 0 || /\w\.\w{1,5}$/.test(path)) files.changedAt = at.order;
      if (change.kind === 'move') moved(files, gone, change, at, root);
      return [];
    }
    case 'discard': {
      const undone = named().filter(({ edits, isNew }) => edits.length > 0 && !isNew);
      for (const file of undone) Object.assign(file, { edits: [], reads: 0 });
      if (undone.length > 0) files.changedAt = at.order;
      return undone.map((file) => file.path);
    }
    default:
      if (!CLAUDES_OWN.test(path)) files.changedAt = at.order;
      return path.includes('*') ? [] : edit(touch(files, path, at), change, at);
  }
}

function edit(file: FileRecord, change: FileChange, at: Moment): string[] {
  const [before, after] = change.kind === 'edit' ? [fingerprint(change.before), fingerprint(change.after)] : [];
  const opposite = file.edits.findLastIndex((old) => old.before === after && old.after === before);
  file.at = at;
  if (change.kind === 'edit' && opposite !== -1) {
    file.edits.splice(opposite, 1);
    file.reads = 0;
    return [file.path];
  }
  file.isNew ||= change.kind === 'create';
  keep(file.edits, { before, after }, MOST_EDITS);
  return [];
}

function moved(files: Files, gone: FileRecord[], move: { path: string; to: string }, at: Moment, root?: string): void {
  const from = relativePath(root, move.path);
  const isFile = (path: string): boolean => /.\.\w+$/.test(baseName(path));
  if (isFile(move.path)) {
    const path = isFile(move.to) ? move.to : `${move.to}/${baseName(move.path)}`;
    applyChange(files, { kind: 'write', path }, at, root);
  } else if (!from.includes('*') && baseName(move.to) === baseName(move.path)) {
    // Under another name, the folder may have been renamed or put into another one.
    const to = relativePath(root, move.to);
    files.records.push(...gone.map((file) => ({ ...file, path: to + file.path.slice(from.length) })));
  }
}

function touch(files: Files, path: string, at: Moment): FileRecord {
  const { records } = files;
  const index = records.findLastIndex((file) => file.path === path);
  const [known] = index === -1 ? [] : records.splice(index, 1);
  const file = known ?? { path, at, reads: 0, edits: [], committedEdits: 0, isNew: false };
  if (!isChanged(file)) file.at = at;
  // A long search does not push out the files that were changed.
  if (records.length >= MOST_FILES)
    records.splice(
      Math.max(
        0,
        records.slice(0, -20).findIndex((old) => !isChanged(old) && !old.note),
      ),
      1,
    );
  records.push(file);
  return file;
}

export function isChanged({ edits, committedEdits }: FileRecord): boolean {
  return edits.length + committedEdits > 0;
}

/** Claude's notes now name the key files. */
export function markNoted(files: Files, lines: Line[], at: Moment, root: string | undefined): void {
  for (const file of files.records) file.note = undefined;
  lines.forEach((line, rank) => {
    const named = /^`([^`]+)`/.exec(line.text)?.[1] ?? line.text.split(/:? /)[0] ?? '';
    touch(files, relativePath(root, named).replace(/^\.\/|:[\d-]+$/g, ''), at).note ??= { line, rank };
  });
}

/** After a commit, git no longer takes back the changes before it. */
export function markCommitted({ records }: Files): void {
  for (const file of records) {
    if (file.edits.length > 0)
      Object.assign(file, { committedEdits: file.committedEdits + file.edits.length, edits: [], isNew: false });
  }
}

function fingerprint(text: string): number {
  let hash = text.length;
  for (let at = 0; at < Math.min(text.length, 4000); at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash || 1;
}
