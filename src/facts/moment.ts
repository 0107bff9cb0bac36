import type { Line } from '../document/line';

/** When something happened. Line numbers cannot order facts, which may come from a fork's parent or a subagent. */
export interface Moment {
  order: number;
  line: number | null;
  time: string | undefined;
}

export function lineAt(
  at: Omit<Moment, 'order'>,
  section: Line['section'],
  source: Line['source'],
  text: string,
): Line {
  return { section, text, source, line: at.line, time: at.time };
}

/** Adds an item to a list that keeps only its newest ones. */
export function keep<T>(list: T[], item: T, most: number): void {
  if (list.push(item) > most) list.shift();
}
