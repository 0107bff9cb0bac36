import { HEADINGS, SECTIONS, type Section } from '../conversation/headings';
import { oneLine } from '../text/excerpt';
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

const BULLET = /^(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)/;
const CHECKBOX = /^\[[ xX]\]\s+/;
const HEADING = /^#{1,6}\s/;
const TAG_OR_RULE = /^(?:<\/?[a-z!]|---+$)/i;
const BOLD_LABEL = /^\*\*[^*]{1,60}(?::\*\*|\*\*:)\s*/;
const LABEL = /^(?:\*\*|__)?([^:：*_]{1,30})(?:\*\*|__)?(?:[:：](?:\*\*|__)?|$)/;

interface Open {
  lines: string[];
  indent: number;
  isHeading: boolean;
}

/**
 * Reads the six sections back from Markdown, in any of our languages and as people edit it. Text around them is
 * passed over. It goes by lines, since an item is plain text that may look like any Markdown.
 */
export function parseSummary(markdown: string): Summary | undefined {
  const found = new Map<Section, string[]>();
  let open: Open | undefined;
  /** A list that a comment, a rule or a heading has just cut. It goes on if an item of its own follows. */
  let cut: Open | undefined;
  let followsBlank = false;

  for (const raw of linesIn(markdown)) {
    const line = raw.trim();
    if (line === '') {
      followsBlank = true;
      continue;
    }
    const indent = raw.length - raw.trimStart().length;
    const isHeading = HEADING.test(line);
    const isBullet = BULLET.test(line);
    const isDivider = isHeading || TAG_OR_RULE.test(line);
    const content = line.replace(isHeading ? HEADING : BULLET, '');
    if (cut && isBullet && indent > cut.indent) open = cut;
    const isNested = open !== undefined && isBullet && (indent > open.indent || open.isHeading);
    const label = isNested ? undefined : readLabel(content, isHeading);
    const isOtherField = !isNested && content.replace(BOLD_LABEL, '') === '';

    if (label) {
      open = { lines: found.get(label.section) ?? [], indent, isHeading };
      found.set(label.section, open.lines);
      if (label.rest !== '') open.lines.push(label.rest);
      // A goal is one line: what follows it in a list of fields is another field.
      if (label.section === 'goal' && label.rest !== '') open = undefined;
    } else if (isDivider) {
      cut = open?.isHeading ? undefined : (open ?? cut);
      open = undefined;
    } else if (open && !open.isHeading && (isBullet ? isOtherField : followsBlank && indent === 0)) {
      open = undefined;
    } else if (open && content !== '') {
      const wrapped = !isBullet && !followsBlank && indent > open.indent + 2 ? open.lines.pop() : undefined;
      const item = open.isHeading ? content.replace(CHECKBOX, '') : content;
      open.lines.push(wrapped === undefined ? item : `${wrapped} ${content}`);
    }
    if (label ?? !isDivider) cut = undefined;
    followsBlank = false;
  }
  return found.size === 0 ? undefined : toSummary(found);
}

/** What each line says, whether or not it stands in a section. */
export function wordingsIn(markdown: string): Set<string> {
  return new Set(
    linesIn(markdown)
      .map((line) => line.trim().replace(BULLET, ''))
      .flatMap((content) => [content, content.replace(BOLD_LABEL, '')])
      .map(oneLine),
  );
}

function linesIn(markdown: string): string[] {
  return markdown.normalize().split(/\r\n?|\n/);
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
