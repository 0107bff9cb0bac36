import { LASTING_SECTIONS, type Section } from './headings';
import type { Line } from './line';

/** The lines of all six sections, each section's in order. Retired lines are among them, but are never written out. */
export type Summary = Line[];

export interface KeyFile {
  path: string;
  why: string;
}

export function isLasting({ section }: Line): boolean {
  return LASTING_SECTIONS.some((lasting) => lasting === section);
}

/** The user's pins and rules, which outrank every other line. */
export function isUsersOwn({ source, isRule }: Line): boolean {
  return source === 'pin' || isRule === true;
}

/** The lines of a section that still hold. Among decisions and dead ends, pins and rules come first. */
export function linesIn(summary: Summary, section: Section): Line[] {
  const lines = summary.filter((line) => line.section === section && line.retired === undefined);
  const leads = (line: Line): boolean =>
    isLasting(line) && (line.isRule ?? (line.source === 'pin' && !line.isReworded));
  return [...lines.filter(leads), ...lines.filter((line) => !leads(line))];
}

export function goalOf(summary: Summary | undefined): string | undefined {
  return linesIn(summary ?? [], 'goal')[0]?.text;
}

export function keyFileOf({ text }: Line): KeyFile {
  const [start = '', quoted, bare] = /^`([^`]+)`|^(\S+?)(?=:?(?:\s|$))/.exec(text) ?? [];
  return { path: quoted ?? bare ?? text, why: text.slice(start.length).replace(/^ ?(?::|[—–-](?= ))? ?/, '') };
}
