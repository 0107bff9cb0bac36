import { oneLine } from '../text/excerpt';
import { HEADINGS, SECTIONS, type Section } from './headings';
import { outlineOf, type Line } from './outline';
import { emptySummary, type KeyFile, type Summary } from './summary';

const languages = Object.values(HEADINGS);
const SECTION_BY_LABEL = new Map<string, Section>([
  ...languages.flatMap((words) => SECTIONS.map((section) => [words[section].toLowerCase(), section] as const)),
  // AuraKit's headings.
  ['original request', 'goal'],
  ['decisions', 'decisions'],
  ['key decisions', 'decisions'],
  ['completed', 'done'],
  ['remaining', 'pending'],
  ['next action', 'pending'],
]);
const PLACEHOLDERS = new Set(languages.flatMap((words) => [words.none.toLowerCase(), words.leftOut]));

const CHECKBOX = /^\[[ xX]\]\s+/;
const BOLD_LABEL = /^\*\*[^*]{1,60}(?::\*\*|\*\*:)\s*/;
const LABEL = /^(?:\*\*|__)?([^:：*_]{1,30})(?:\*\*|__)?(?:[:：](?:\*\*|__)?|$)/;

/**
 * Reads the six sections back from Markdown, in any of our languages and as people edit it. Text around them is
 * passed over. It goes by lines, since an item is plain text that may look like any Markdown.
 */
export function parseSummary(markdown: string): Summary | undefined {
  const found = new Map<Section, string[]>();
  let open: { label: Line; items: string[] } | undefined;

  for (const line of outlineOf(markdown)) {
    const named = open && isNested(line, open.label) ? undefined : readLabel(line.content, line.kind === 'heading');
    if (named) {
      open = { label: line, items: found.get(named.section) ?? [] };
      found.set(named.section, open.items);
      if (named.rest !== '') open.items.push(named.rest);
      // A goal is one line: what follows it in a list of fields is another field.
      if (named.section === 'goal' && named.rest !== '') open = undefined;
    } else if (open && endsSection(line, open.label)) open = undefined;
    else if (open && (line.kind === 'bullet' || line.kind === 'text'))
      open.items.push(open.label.kind === 'heading' ? line.content.replace(CHECKBOX, '') : line.content);
  }
  return found.size === 0 ? undefined : toSummary(found);
}

/** What each line says, whether or not it stands in a section. */
export function wordingsIn(markdown: string): Set<string> {
  return new Set(outlineOf(markdown).flatMap(({ content }) => [content, content.replace(BOLD_LABEL, '')].map(oneLine)));
}

function isNested({ kind, indent }: Line, label: Line): boolean {
  return kind === 'bullet' && (indent > label.indent || label.kind === 'heading');
}

/** What is indented under a label belongs to it. Beside it, another field, a heading or a new paragraph does not. */
function endsSection({ kind, content, indent, followsBlank }: Line, label: Line): boolean {
  if (label.kind === 'heading') return kind === 'heading' || kind === 'divider';
  if (indent > label.indent) return false;
  return kind === 'bullet' ? BOLD_LABEL.test(content) : kind !== 'text' || followsBlank;
}

function readLabel(content: string, isHeading: boolean): { section: Section; rest: string } | undefined {
  const match = LABEL.exec(content);
  const section = SECTION_BY_LABEL.get(oneLine(match?.[1] ?? '').toLowerCase());
  if (!match || !section || !(isHeading || /[:：*]/.test(match[0]))) return undefined;
  return { section, rest: content.slice(match[0].length).trim() };
}

function toSummary(found: Map<Section, string[]>): Summary {
  const summary = emptySummary();
  for (const [section, raw] of found) {
    const lines = raw
      .map(oneLine)
      .filter((line) => line !== '' && !PLACEHOLDERS.has(line.toLowerCase().replace(/\d+/, '#')));
    if (section === 'goal') summary.goal = lines[0] ?? null;
    else if (section === 'keyFiles') summary.keyFiles = lines.map(toKeyFile);
    else summary[section] = lines.map((text) => ({ text, line: null }));
  }
  return summary;
}

export function toKeyFile(text: string): KeyFile {
  const [start = '', quoted, bare] = /^`([^`]+)`|^(\S+?)(?=:?(?:\s|$))/.exec(text) ?? [];
  const why = text.slice(start.length).replace(/^ ?(?::|[—–-](?= ))? ?/, '');
  return { path: (quoted ?? bare ?? text).replaceAll('`', "'"), why, line: null };
}
