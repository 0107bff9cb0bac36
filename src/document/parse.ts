import { oneLine } from '../text/excerpt';
import { blocksIn, isSample, type Label } from './blocks';
import { HEADINGS, MARKS, type Mark, type Section } from './headings';
import type { Line, Source } from './line';
import type { Summary } from './summary';

const languages = Object.values(HEADINGS);
const PLACEHOLDERS = new Set(languages.flatMap((words) => [words.none.toLowerCase(), words.leftOut]));
const MARK_BY_NAME = new Map(languages.flatMap((words) => MARKS.map((mark) => [words[mark].toLowerCase(), mark])));
/** A formatter may escape the brackets. */
const MARK = /^\\?\[([^\]\\]{1,10})\\?\] ?/;

/** Reads a summary back from Markdown, with each line's source. `undefined` if it has none of the sections. */
export function parseSummary(markdown: string): Summary | undefined {
  const lists = blocksIn(markdown).flatMap((block) => (isSample(block) ? [] : [...block.lists]));
  const lines = lists.flatMap(([label, items]) => {
    const section = sectionOf(label);
    return section
      ? items.filter((item) => item !== '' && !isPlaceholder(item)).map((item) => readLine(section, item))
      : [];
  });
  const [goal, ...more] = lines.filter(({ section }) => section === 'goal');
  if (goal) goal.text = oneLine([...new Set([goal, ...more].map(({ text }) => text))].join(' '));
  return lists.length === 0 ? undefined : lines.filter((line) => line.text !== '' && !more.includes(line));
}

/** The sections whose heading a text still has. */
export function sectionsIn(markdown: string): Set<Section | undefined> {
  return new Set(blocksIn(markdown).flatMap(({ lists }) => [...lists.keys()].map(sectionOf)));
}

function readLine(section: Section, item: string): Line {
  const { text, marks } = withoutMarks(item);
  return {
    section,
    text,
    source: marks.has('pin') ? 'pin' : marks.has('claude') ? 'noted' : unmarkedSource(section, text),
    line: null,
    ...(marks.has('rule') && { source: 'said', isRule: true }),
    ...(marks.has('earlier') && { isEarlier: true }),
  };
}

export function withoutMarks(item: string): { text: string; marks: Set<Mark> } {
  const marks = new Set<Mark>();
  for (let text = item; ; text = text.replace(MARK, '')) {
    const mark = MARK_BY_NAME.get(MARK.exec(text)?.[1]?.toLowerCase() ?? '');
    if (!mark) return { text, marks };
    marks.add(mark);
  }
}

function unmarkedSource(section: Section, text: string): Source {
  if (section === 'goal' || text.startsWith('“')) return 'said';
  return section === 'decisions' ? 'chosen' : 'seen';
}

function sectionOf(label: Label): Section | undefined {
  return label === 'rules' ? 'decisions' : label === 'retired' ? undefined : label;
}

function isPlaceholder(item: string): boolean {
  return PLACEHOLDERS.has(item.toLowerCase().replace(/\d+/, '#'));
}
