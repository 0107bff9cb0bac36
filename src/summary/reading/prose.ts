import { has, withoutOpening } from '../../conversation/cues/findings/match';
import { subjectOf } from '../../conversation/subject';
import { sentencesOf } from '../../text/words';

/** The longest item that is taken from prose. */
export const ITEM_CHARS = 280;
/** A reply is read this far, and a line of it this far: beyond lies a document or a dump. */
export const READ_CHARS = 40_000;
const LINE_CHARS = 5_000;
const LIST_ITEMS = 3;

/** A paragraph or list item of Markdown, as plain sentences. */
export interface Passage {
  sentences: string[];
  /** The nearest heading above, or the line that introduces its list. */
  heading: string;
  /** The nearest heading above that is marked with `#`. */
  section: string;
  /** The number or letter of a list item, or `-`. */
  marker: string | undefined;
  isNested: boolean;
  hasEmphasis: boolean;
  /** 1 to 6 for a heading, which is a passage too. */
  level: number | undefined;
}

const HIDDEN = /(```|~~~)[^]*?(?:\1|$)|<thinking>[^]*?(?:<\/thinking>|$)/g;
const MARKER = /^(?:[-*+•]|\(?(\d{1,2}|[A-Ea-e])[.)])\s+(?:\[[ xX]\]\s+)?/;

export function withoutMarkup(line: string): string {
  if (!/[[*<✅❌✓✔⚠🎉]/u.test(line)) return line.trim();
  return line
    .replace(/\[([^[\]]{1,200})\]\([^()\s]{1,400}\)/g, '$1')
    .replace(/\*\*|<\/?su[bp]>/g, '')
    .replace(/[✅❌✓✔⚠🎉]\ufe0f?/gu, '')
    .trim();
}

/** The prose of a Markdown text: no code blocks, tables, quotations or thinking aloud. */
export function passagesOf(markdown: string): Passage[] {
  const passages: Passage[] = [];
  let [heading, section] = ['', ''];
  for (const raw of markdown.slice(0, READ_CHARS).normalize().replace(HIDDEN, '\n').split('\n')) {
    const line = raw.trim();
    if (line.length > LINE_CHARS || /^(?:$|[|>]|[-=*_]{3,}$)/.test(line)) continue;
    const level = /^#{1,6}(?=\s)/.exec(line)?.[0].length;
    const plain = withoutMarkup(line.slice(level ?? 0));
    const item = MARKER.exec(plain);
    const text = plain.slice(item?.[0].length ?? 0);
    const isHeading = level !== undefined || (!item && (/[:：]$/.test(text) || /^\*\*[^*]+\*\*$/.test(line)));
    if (isHeading) heading = text.replace(/[:：]$/, '');
    // A paragraph after a list is no longer under the list's heading.
    else if (!item && passages.at(-1)?.marker && !passages.at(-1)?.level) heading = '';
    if (level) section = heading;
    const marker = item ? (item[1] ?? '-') : undefined;
    passages.push({
      sentences: sentencesOf(text),
      heading,
      section,
      marker,
      isNested: /^\s{2}/.test(raw),
      hasEmphasis: line.includes('**'),
      level,
    });
  }
  return passages;
}

export function isQuestion(sentence: string): boolean {
  return /[?？][!"”')\s]{0,3}$|^¿/.test(sentence) || has(sentence, 'question');
}

/** How much a text says: the number of its terms that are not common to every task. */
export function weightOf(text: string): number {
  return subjectOf(text.replace(/https?:\/\/\S+/g, ' ')).length;
}

/** A sentence that ends as one, also where it led into a list or a code block. */
export function closed(sentence: string): string {
  const bare = sentence.replace(/, [\p{L} ]{1,16}:$|[:：,;]$/u, '');
  return /[.!?。！？…]["”')]?$/.test(bare) ? bare : `${bare}.`;
}

export function textOf({ sentences }: Passage): string {
  return sentences.join(' ');
}

/** The list that begins at a passage, as the first sentence of each of its first items. */
export function listAt(passages: Passage[], start: number): string {
  const near = passages.slice(start, start + LIST_ITEMS);
  const end = near.findIndex(({ marker, level }) => !marker || level);
  return near
    .slice(0, end === -1 ? undefined : end)
    .map(({ sentences: [first = ''] }) => closed(first))
    .join(' ');
}

export function leadsOn(sentence: string): boolean {
  return /[:：]$/.test(sentence);
}

/** A sentence without the "OK, so" before it. */
export function trimmed(sentence: string): string {
  const rest = withoutOpening('filler', sentence) || sentence;
  return /^[A-ZÀ-Þ]/.test(sentence) ? capitalised(rest) : rest;
}

/** Only a plain word gets a capital: an identifier keeps its spelling. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^[a-zà-ÿ](?=[a-zà-ÿ]{0,30}[ '])/, (letter) => letter.toUpperCase());
}

/** A sentence that tells something by itself: no question, lead-in or announcement of a routine step. */
export function isStatement(sentence: string): boolean {
  return weightOf(sentence) >= 2 && !isQuestion(sentence) && !leadsOn(sentence) && !has(sentence, 'narration');
}
