import { wordingsIn } from '../document/blocks';
import { SECTIONS, type Section } from '../document/headings';
import type { Line } from '../document/line';
import { parseSummary, sectionsIn, withoutMarks } from '../document/parse';
import { linesIn, type Summary } from '../document/summary';
import type { Change, Shown } from './fold';

interface Entry {
  section: Section;
  text: string;
}

/** What the user did to a summary at one go. A reworded line is one removed, and one added that `replaces` it. */
export interface Edits {
  added: (Entry & { replaces?: string; after?: string | null })[];
  removed: Entry[];
  /** In milliseconds. */
  editedAt?: number;
  /** Missing in what version 0.1.0 stored. */
  hasSources?: boolean;
}

/** What the user changed in a summary's Markdown. What a formatter changes is no edit. */
export function editsBetween(offered: Summary, markdown: string): Edits {
  const edited = parseSummary(markdown) ?? [];
  const [headings, listed] = [sectionsIn(markdown), new Set(edited.map(({ text }) => unformatted(text)))];
  const unlisted = new Set(wordingsIn(markdown).map((row) => unformatted(withoutMarks(row).text)));
  for (const text of listed) unlisted.delete(text);

  // With its heading gone, the text was replaced or damaged, and the section's lines were not deleted one by one.
  const changes = SECTIONS.filter((section) => headings.has(section)).map((section) =>
    editsIn(
      linesIn(offered, section).filter(({ text }) => !unlisted.has(unformatted(text))),
      edited.filter((line) => line.section === section),
    ),
  );
  return {
    added: changes.flatMap(({ added }) => added),
    removed: changes.flatMap(({ removed }) => removed),
    hasSources: true,
  };
}

export function isUnchanged({ added, removed }: Edits): boolean {
  return added.length === 0 && removed.length === 0;
}

/** The edits as steps of the fold. The goal has rules of its own. */
export function changesOf({ added, removed, editedAt = Infinity, hasSources = false }: Edits): Change[] {
  const shown = (section: Section, text: string): Shown => ({
    section,
    text,
    time: editedAt,
    isOldWording: !hasSources,
  });
  const isReplaced = ({ section, text }: Entry): boolean =>
    added.some((entry) => entry.section === section && entry.replaces === text);
  const isListed = ({ section }: Entry): boolean => section !== 'goal';
  return [
    ...removed
      .filter((entry) => isListed(entry) && !isReplaced(entry))
      .map(({ section, text }): Change => ({ kind: 'delete', shown: shown(section, text) })),
    ...added.filter(isListed).map(({ section, text, replaces, after }): Change => {
      if (replaces !== undefined) return { kind: 'reword', shown: shown(section, replaces), text };
      return { kind: 'add', line: { section, text, source: 'pin', line: null }, after };
    }),
  ];
}

/** A text without what Markdown formatters rewrite: emphasis marks, escapes and spaces. */
export function unformatted(text: string): string {
  return text.normalize().replace(/[*_\\\s]/g, '');
}

function editsIn(before: Line[], after: Line[]): Edits {
  const places = new Map(before.map(({ text }, index) => [unformatted(text), index]));
  const placeOf = ({ text, source }: Line): number | undefined => {
    const place = places.get(unformatted(text));
    const wasMarkedAsPin = source === 'pin' && before[place ?? -1]?.source !== 'pin';
    return wasMarkedAsPin ? undefined : place;
  };
  const kept = new Set(after.map(placeOf));
  const added: Edits['added'] = [];
  let [previous, next]: [string | null, number] = [null, 0];
  for (const line of after) {
    const { section, text } = line;
    const place = placeOf(line);
    // A new line where an old one is missing is that line, reworded.
    const replaces = place === undefined && !kept.has(next) ? before[next++]?.text : undefined;
    const isInOrder = section !== 'decisions' && section !== 'doNotRepeat';
    if (place === undefined) added.push({ section, text, replaces, ...(isInOrder && { after: previous }) });
    else next = place + 1;
    previous = before[place ?? -1]?.text ?? text;
  }
  return {
    added,
    removed: before.filter((_, index) => !kept.has(index)).map(({ section, text }) => ({ section, text })),
  };
}
