import { SECTIONS } from '../document/headings';
import type { Line } from '../document/line';
import { BULLET, markedText, renderSections } from '../document/render';
import { isLasting, isUsersOwn } from '../document/summary';
import { t } from '../l10n/t';
import { compact } from '../text/compact';
import { HOOK_OUTPUT_CHARS, PARTS } from './hook-limits';

/** What the SessionStart hooks put into the context: one text for each. */
export interface Injection {
  parts: string[];
  /** How many rules, decisions and dead ends did not fit. */
  leftOut: number;
}

interface Frame {
  /** The sentences after the first part's lines. */
  closing: string;
  /** What a hand-off says besides its lines, a row at a time. */
  prose?: string[];
  snapshotPath: string | undefined;
  budget: number;
}

/** For the sentences on what was left out. It is fixed, so that every hook cuts at the same places. */
const LEFT_OUT_CHARS = 400;
/** No line is cut, so the end of a part stays empty. */
const SLACK_CHARS = 500;
/** Room that the lines leave for a hand-off's own sentences. */
const PROSE_CHARS = 3000;

/** Spreads lines over the hooks, each part a summary by itself. The least important are left out if they must be. */
export function inParts(title: string, lines: Line[], { closing, prose = [], snapshotPath, budget }: Frame): Injection {
  const emptyLines = SECTIONS.map((section): Line => ({ section, text: '', source: 'seen', line: null }));
  const headings = renderSections(title, emptyLines).length;
  const frame = closing.length + LEFT_OUT_CHARS;
  const parts = Array.from({ length: PARTS }, (_, index) => ({
    lines: [] as Line[],
    rows: [] as string[],
    room: HOOK_OUTPUT_CHARS - headings - (index === 0 ? frame : 0),
  }));
  const partsInBudget = Math.min(PARTS, Math.ceil(budget / HOOK_OUTPUT_CHARS));
  const room = Math.min(budget, PARTS * (HOOK_OUTPUT_CHARS - SLACK_CHARS)) - frame - partsInBudget * headings;
  for (const line of thatFit(lines, room - Math.min(prose.join('\n').length, PROSE_CHARS))) {
    const part = parts.find((one) => one.room >= sizeOf(line));
    part?.lines.push(line);
    if (part) part.room -= sizeOf(line);
  }
  for (const row of prose.map(inert)) {
    const part = parts.find((one) => one.room > row.length);
    part?.rows.push(row);
    if (part) part.room -= row.length + 1;
  }

  const leftOut = lines.filter(isLasting).length - parts.flatMap((part) => part.lines).filter(isLasting).length;
  const sentences = [
    leftOut > 0 && t('Older lines that did not fit here: {0}.', leftOut),
    leftOut > 0 && snapshotPath !== undefined && t('The whole snapshot is in {0}.', snapshotPath),
    closing,
  ];
  const [first = '', ...others] = parts
    .filter((part, index) => index === 0 || part.lines.length + part.rows.length > 0)
    .map((part) => [renderSections(title, part.lines), part.rows.join('\n')].join('\n\n').trim());
  const opening = compact(inert(`${first}\n\n${sentences.filter(Boolean).join(' ')}`), HOOK_OUTPUT_CHARS);
  return { parts: [opening, ...others.map(inert)], leftOut };
}

/** Claude Code wraps a hook's text in this tag, so words from a transcript must not close it. */
export function inert(text: string): string {
  return text.replace(/<(?=\/?system-reminder)/gi, '&lt;');
}

/** The user's own lines whatever the room, then open work, then the newest. They keep their order. */
function thatFit(lines: Line[], room: number): Line[] {
  const own = lines.filter((line) => isUsersOwn(line) || line.section === 'goal');
  const others = lines.filter((line) => !own.includes(line));
  const byImportance = [
    ...others.filter(({ section }) => section === 'pending'),
    ...others.filter(isLasting).reverse(),
    ...others.filter(({ section }) => section === 'keyFiles' || section === 'done'),
  ];
  let free = own.reduce((rest, line) => rest - sizeOf(line), room);
  const chosen = new Set(byImportance.filter((line) => (free -= sizeOf(line)) >= 0));
  return [...own, ...others.filter((line) => chosen.has(line))];
}

function sizeOf(line: Line): number {
  return inert(markedText(line)).length + BULLET.length;
}
