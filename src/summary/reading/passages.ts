import { rememberLast } from '../../text/remember-last';
import { sentencesOf } from '../../words/sentences';
import type { Cue } from '../cues/cues';
import { has } from '../cues/match';
import { closed, leadsOn } from './prose';

/** A reply is read this far, and a line of it this far: beyond lies a document or a dump. */
export const READ_CHARS = 40_000;
const LINE_CHARS = 5_000;
const LIST_ITEMS = 3;
/** A longer line above a list is a sentence, in which a cue says nothing of the list. */
const TITLE_CHARS = 40;

/** A paragraph, list item or heading of Markdown, as plain text. */
export class Passage {
  /** The nearest heading above, or the line that introduces its list. */
  heading = '';
  /** The nearest heading above that is marked with `#`. */
  section = '';
  readonly text: string;
  /** The number or letter of a list item, or `-`. */
  readonly marker: string | undefined;
  /** 1 to 6 for a heading. */
  readonly level: number | undefined;
  readonly isNested: boolean;
  readonly hasEmphasis: boolean;
  private split: string[] | undefined;

  constructor(raw: string) {
    const line = raw.trim();
    this.level = /^#{1,6}(?=\s)/.exec(line)?.[0].length;
    const plain = withoutMarkup(line.slice(this.level ?? 0));
    const item = MARKER.exec(plain);
    this.text = plain.slice(item?.[0].length ?? 0);
    this.marker = item ? (item[1] ?? '-') : undefined;
    this.isNested = /^\s{2}/.test(raw);
    this.hasEmphasis = line.includes('**');
  }

  get sentences(): string[] {
    return (this.split ??= sentencesOf(this.text));
  }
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
export const passagesOf = rememberLast((markdown) => {
  const passages: Passage[] = [];
  let [heading, section] = ['', ''];
  for (const raw of markdown.slice(0, READ_CHARS).normalize().replace(HIDDEN, '\n').split('\n')) {
    const line = raw.trim();
    if (line.length > LINE_CHARS || /^(?:$|[|>]|[-=*_]{3,}$)/.test(line)) continue;
    const passage = new Passage(raw);
    const { text, marker, level } = passage;
    const isHeading = level !== undefined || (!marker && (leadsOn(text) || /^\*\*[^*]+\*\*$/.test(line)));
    if (isHeading) heading = text.replace(/[:：]$/, '');
    // A paragraph after a list is no longer under the list's heading.
    else if (!marker && passages.at(-1)?.marker && !passages.at(-1)?.level) heading = '';
    if (level) section = heading;
    passage.heading = heading;
    passage.section = section;
    passages.push(passage);
  }
  return passages;
});

/** Whether a heading is a short title that holds one of the cues. */
export function isTitled(heading: string, ...cues: Cue[]): boolean {
  return heading.length < TITLE_CHARS && has(heading, ...cues);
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
