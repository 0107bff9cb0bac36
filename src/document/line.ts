import type { Section } from './headings';

/** Where a line comes from. Of two lines that say the same, the one whose source stands first here wins. */
export const SOURCES = ['pin', 'said', 'chosen', 'seen', 'noted'] as const;
export type Source = (typeof SOURCES)[number];

/** One line of a summary, which can be understood by itself. */
export interface Line {
  section: Section;
  text: string;
  source: Source;
  /** The transcript line that it comes from, or `null` if it is from elsewhere. */
  line: number | null;
  /** It is one of the user's standing rules. */
  isRule?: boolean;
  /** When it was last said or seen. An earlier deletion does not cover it. */
  time?: string;
  /** It is older than the last compaction, or came with a hand-off. */
  isEarlier?: boolean;
  /** The user reworded it, so it stands where the old wording stood. */
  isReworded?: boolean;
  /** Why Claude's notes say that it no longer holds. */
  retired?: string;
  /** The transcript line of those notes. */
  retiredOnLine?: number;
}

/** How a line shows someone's exact words. */
export function quotation(words: string): string {
  return `“${words}”`;
}

/** How a line shows a command or a path. */
export function codeSpan(code: string): string {
  return `\`${code.replaceAll('`', "'")}\``;
}

/** Someone's own words in a line that opens with a quotation, without the context that was added after them. */
export function openingQuotation(text: string): string | undefined {
  return /^“(.+?)”(?= \(|$)/.exec(text)?.[1];
}

/** A text's words in lower case, without punctuation and markup, but with a number's minus. Lines are the same if these are. */
export function plainWords(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<![\p{L}\d-])-(?=\d)/gu, '−')
    .replace(/[\p{P}`~\s]+/gu, ' ')
    .trim();
}

/** Whether a text holds another as whole words, apart from case, punctuation and markup. */
export function holdsWords(text: string, part: string): boolean {
  const words = plainWords(part);
  const isSpaced = /^[\p{Script=Latin}\d]/u.test(words);
  return words !== '' && (isSpaced ? ` ${plainWords(text)} `.includes(` ${words} `) : plainWords(text).includes(words));
}
