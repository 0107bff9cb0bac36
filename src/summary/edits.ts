import { SECTIONS, type Section } from '../document/headings';
import { toKeyFile, wordingsIn } from '../document/parse';
import { linesOf } from '../document/render';
import type { Item, Summary } from '../document/summary';
import { claimOf, isSameClaim, type Claim } from './settling/sameness';

interface Entry {
  section: Section;
  text: string;
}

/** What a person did to a summary. A reworded line is one removed and one added. */
export interface Edits {
  added: Entry[];
  removed: Entry[];
  /** In milliseconds. */
  editedAt?: number;
}

/** `markdown` is what `after` was read from. A line that is still there, outside any section, was not deleted. */
export function editsBetween(before: Summary, after: Summary, markdown = ''): Edits {
  const onlyIn = (one: Summary, other: Summary): Entry[] =>
    SECTIONS.flatMap((section) => {
      const others = new Set(linesOf(other, section));
      return linesOf(one, section).flatMap((text) => (others.has(text) ? [] : [{ section, text }]));
    });
  const [added, missing] = [onlyIn(after, before), onlyIn(before, after)];
  if (missing.length === 0) return { added, removed: [] };
  const unread = wordingsIn(markdown);
  for (const text of SECTIONS.flatMap((section) => linesOf(after, section))) unread.delete(text);
  return { added, removed: missing.filter(({ text }) => !unread.has(text)) };
}

export function isUnchanged({ added, removed }: Edits): boolean {
  return added.length === 0 && removed.length === 0;
}

/** Does to a newer summary what was done to an older one. Doing it twice changes nothing more. */
export function applyEdits(summary: Summary, { added, removed, editedAt = Infinity }: Edits): Summary {
  const textsOf = (entries: Entry[], section: Section): string[] =>
    entries.filter((entry) => entry.section === section).map(({ text }) => text);
  const edit = (section: Section, items: Item[]): Item[] =>
    editItems(items, textsOf(added, section), textsOf(removed, section), editedAt);

  const [addedFiles, removedFiles] = [
    textsOf(added, 'keyFiles').map(toKeyFile),
    textsOf(removed, 'keyFiles').map(toKeyFile),
  ];
  const touched = new Set([...addedFiles, ...removedFiles].map(({ path }) => path));
  const [oldGoal = null] = textsOf(removed, 'goal');
  const [newGoal = null] = textsOf(added, 'goal');
  return {
    // A rewritten goal holds until the session turns to another task.
    goal: summary.goal === oldGoal ? newGoal : summary.goal,
    decisions: edit('decisions', summary.decisions),
    done: edit('done', summary.done),
    pending: edit('pending', summary.pending),
    keyFiles: [...addedFiles, ...summary.keyFiles.filter(({ path }) => !touched.has(path))],
    doNotRepeat: edit('doNotRepeat', summary.doNotRepeat),
  };
}

function editItems(items: Item[], added: string[], removed: string[], editedAt: number): Item[] {
  const byText = new Map(items.map((item) => [item.text, item]));
  let claims: [Item, Claim][] | undefined;
  const rewordingOf = (text: string): Item | undefined => {
    claims ??= items.filter((item) => !added.includes(item.text)).map((item) => [item, claimOf(item.text)]);
    const claim = claimOf(text);
    return claims.find(([, other]) => isSameClaim(other, claim))?.[0];
  };
  // The exact line where it is still there; a later summary may have reworded it.
  const gone = new Set(removed.map((text) => byText.get(text) ?? rewordingOf(text)));
  const kept = items.filter((item) => !gone.has(item) || Date.parse(item.confirmedAt ?? '') > editedAt);
  const present = new Set(kept.map(({ text }) => text));
  return [...kept, ...[...new Set(added)].filter((text) => !present.has(text)).map((text) => ({ text, line: null }))];
}
