import { HEADINGS, SECTIONS, type Section } from '../document/headings';
import { linesOf } from '../document/render';
import type { Summary } from '../document/summary';
import { currentLanguage } from '../l10n/t';

/** A line of a section, or a line of free text. */
export interface Entry {
  section: Section | undefined;
  text: string;
}

interface Parts {
  /** Each is a summary by itself, which the ledger and the editor can read back from the transcript. */
  texts: string[];
  leftOut: Entry[];
}

const VITAL: Section[] = ['goal', 'decisions', 'doNotRepeat'];
const BY_IMPORTANCE: Section[] = [...VITAL, 'pending', 'keyFiles', 'done'];

export function isVital({ section }: Entry): boolean {
  return section !== undefined && VITAL.includes(section);
}

/** A summary's lines, the most important first. */
export function entriesOf(summary: Summary): Entry[] {
  return BY_IMPORTANCE.flatMap((section) => linesOf(summary, section).map((text) => ({ section, text })));
}

/** Fills at most `count` parts of at most `chars` characters, in order. No line is cut. */
export function splitIntoParts(entries: Entry[], count: number, chars: number): Parts {
  const room = chars - render(SECTIONS.map((section) => ({ section, text: '' }))).length;
  const parts: Entry[][] = [];
  const leftOut: Entry[] = [];
  let free = 0;
  for (const entry of entries) {
    const text = inert(entry.text);
    const size = text.length + '\n  - '.length;
    if (size > free && size <= room && parts.length < count) {
      parts.push([]);
      free = room;
    }
    if (size > free) leftOut.push(entry);
    else {
      parts.at(-1)?.push({ ...entry, text });
      free -= size;
    }
  }
  return { texts: parts.map(render), leftOut };
}

/** Claude Code wraps a hook's text in this tag, so words from a transcript must not close it. */
export function inert(text: string): string {
  return text.replace(/<(?=\/?system-reminder)/gi, '&lt;');
}

function render(entries: Entry[]): string {
  const words = HEADINGS[currentLanguage()];
  const linesIn = (wanted: Section | undefined): string[] =>
    entries.filter(({ section }) => section === wanted).map(({ text }) => text);
  const sections = SECTIONS.flatMap((section) => {
    const [label, lines] = [`- **${words[section]}:**`, linesIn(section)];
    if (lines.length === 0) return [];
    return section === 'goal' ? [`${label} ${lines.join(' ')}`] : [label, ...lines.map((line) => `  - ${line}`)];
  });
  const blocks = [sections.length > 0 ? [`## ${words.title}`, ...sections] : [], linesIn(undefined)];
  return blocks
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trim();
}
