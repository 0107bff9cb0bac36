import type { Section } from '../document/headings';
import { holdsWords, openingQuotation, plainWords, SOURCES, type Line } from '../document/line';
import type { Summary } from '../document/summary';

/** Which line the user means: one that a summary showed them at `time`, in milliseconds. */
export interface Shown {
  section: Section;
  text: string;
  time: number;
  /** Version 0.1.0 worded lines in other ways, so this text may only hold the line's quotation. */
  isOldWording: boolean;
}

export type Change =
  /** With `after`, it follows the line of that text, or opens its section if that is `null`. */
  | { kind: 'add'; line: Line; after?: string | null }
  | { kind: 'retire'; opening: string; reason: string; onLine?: number; mayRetire: (line: Line) => boolean }
  | { kind: 'delete'; shown: Shown }
  | { kind: 'reword'; shown: Shown; text: string };

const WORDS_THAT_NAME_A_LINE = 8;
/** For scripts that are written without spaces. */
const CHARS_THAT_NAME_A_LINE = 16;
const UNSPACED = /[ぁ-ヿ一-鿿]/;
const QUOTED_PART = /“[^”]+”|`[^`]+`/g;

const keys = new WeakMap<Line, string>();

/** A summary after additions, retirements and the user's edits, taken in order. */
export function fold(summary: Summary, changes: Change[]): Summary {
  let lines = [...summary];
  const byKey = new Map(lines.map((line) => [keyOf(line), line]));
  const replace = (old: Line, ...others: Line[]): void => {
    lines.splice(lines.indexOf(old), 1, ...others);
    byKey.delete(keyOf(old));
    for (const line of others) byKey.set(keyOf(line), line);
  };

  function add(line: Line, after?: string | null): void {
    const known = byKey.get(keyOf(line));
    if (known && !isSaidAgain(line)) {
      if (outranks(line, known))
        replace(known, { ...known, ...line, retired: line.source === 'pin' ? undefined : known.retired });
      return;
    }
    if (known) replace(known);
    const added = known && outranks(known, line) ? { ...known, time: line.time, retired: undefined } : line;
    lines.splice(placeOf(lines, added.section, after), 0, added);
    byKey.set(keyOf(added), added);
  }

  for (const change of changes) {
    if (change.kind === 'add') add(change.line, change.after);
    else if (change.kind === 'retire') {
      const [line, another] = linesOpeningWith(lines, change.opening);
      if (line && !another && line.source !== 'pin' && change.mayRetire(line))
        replace(line, { ...line, retired: change.reason, retiredOnLine: change.onLine });
    } else {
      const [first, ...more] = lines.filter((line) => isShown(line, change.shown));
      for (const line of more) replace(line);
      if (change.kind === 'delete') {
        if (first) replace(first);
        continue;
      }
      const pin: Line = { section: change.shown.section, text: change.text, source: 'pin', line: null };
      const twin = byKey.get(keyOf(pin));
      if (twin && twin !== first) lines = lines.filter((line) => line !== twin);
      const stoodFirst = first?.isRule ?? (first?.source === 'pin' && !first.isReworded);
      if (first) replace(first, stoodFirst ? pin : { ...pin, isReworded: true });
      else replace(lines[lines.push(pin) - 1] ?? pin, pin);
    }
  }
  return lines;
}

/** The lines that still hold and open with the same eight words. A shorter line must be given whole. */
export function linesOpeningWith(summary: Summary, opening: string): Line[] {
  const name = nameOf(opening);
  return summary.filter(
    ({ text, retired }) =>
      retired === undefined && [text, openingQuotation(text) ?? text].some((words) => nameOf(words) === name),
  );
}

function nameOf(text: string): string {
  const words = plainWords(text.slice(0, 400));
  const start = words.split(' ', WORDS_THAT_NAME_A_LINE).join(' ');
  return UNSPACED.test(start) ? words.replaceAll(' ', '').slice(0, CHARS_THAT_NAME_A_LINE) : start;
}

/** Lines that differ only in case, punctuation or markup are the same line. */
function keyOf(line: Line): string {
  const key =
    keys.get(line) ?? `${line.section} ${plainWords((line.isRule && openingQuotation(line.text)) || line.text)}`;
  keys.set(line, key);
  return key;
}

/** It comes from the conversation itself, and is no copy or note of an older line. */
function isSaidAgain({ time, source, isEarlier }: Line): boolean {
  return time !== undefined && source !== 'noted' && !isEarlier;
}

function outranks(line: Line, other: Line): boolean {
  return SOURCES.indexOf(line.source) < SOURCES.indexOf(other.source);
}

function placeOf(lines: Line[], section: Section, after: string | null | undefined): number {
  if (after === null) return 0;
  const before = after === undefined ? -1 : lines.findIndex((line) => line.section === section && line.text === after);
  return before === -1 ? lines.length : before + 1;
}

function isShown(line: Line, { section, text, time, isOldWording }: Shown): boolean {
  if (line.section !== section || Date.parse(line.time ?? '') > time) return false;
  if (plainWords(line.text) === plainWords(text)) return true;
  if (line.source === 'pin') return false;
  // Our words around a command or a quotation change with the language, and a key file's reason with the work.
  const [own, shown] = [line.text, text].map((one) => (one.match(QUOTED_PART) ?? []).map(plainWords));
  if (section === 'keyFiles') return own?.[0] !== undefined && own[0] === shown?.[0];
  const isFramed = line.source !== 'noted' && !line.text.includes(' → ');
  if (isFramed && own?.length && own.toSorted().join() === shown?.toSorted().join()) return true;
  const quoted = openingQuotation(line.text) ?? /“([^”]+)”$/.exec(line.text)?.[1];
  return isOldWording && quoted !== undefined && holdsWords(text, quoted);
}
