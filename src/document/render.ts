import { currentLanguage } from '../l10n/t';
import { HEADINGS, SECTIONS, type Mark, type Section } from './headings';
import type { Line } from './line';
import { linesIn, type Summary } from './summary';

export const DEFAULT_BUDGET = 24_000;
/** Of Pending and of Key files. */
const LINES_THAT_STAY = 5;
export const BULLET = '\n  - ';

export interface RenderedSummary {
  markdown: string;
  /** What the Markdown holds once the budget has been applied, and the retired lines. */
  summary: Summary;
  /** What is never cut passes the budget by itself. */
  isOverBudget: boolean;
}

function markOf({ source, isRule, section }: Line): Mark | undefined {
  if (source === 'noted') return 'claude';
  if (source === 'pin') return section === 'goal' ? undefined : 'pin';
  return isRule ? 'rule' : undefined;
}

/** A line as Markdown shows it, without its bullet. */
export function markedText(line: Line): string {
  const mark = markOf(line);
  return mark ? `[${HEADINGS[currentLanguage()][mark]}] ${line.text}` : line.text;
}

export function renderSummary(whole: Summary, budget = DEFAULT_BUDGET): RenderedSummary {
  const leftOut = new Set<Line>();
  let markdown = toMarkdown(whole, leftOut);
  // The loop ends with a new rendering, because the note on what was left out takes room too.
  for (const queue = inOrderOfCutting(whole); markdown.length > budget && queue.length > 0;) {
    for (let excess = markdown.length - budget, line; excess > 0 && (line = queue.shift());) {
      leftOut.add(line);
      excess -= markedText(line).length + BULLET.length;
    }
    markdown = toMarkdown(whole, leftOut);
  }
  return { markdown, summary: whole.filter((line) => !leftOut.has(line)), isOverBudget: markdown.length > budget };
}

/** Only the sections that have lines, under a title of the caller's. */
export function renderSections(title: string, summary: Summary): string {
  const sections = SECTIONS.map((section) => ({ section, texts: linesIn(summary, section).map(markedText) }));
  const filled = sections.filter(({ texts }) => texts.length > 0);
  return [`## ${title}`, ...filled.map(({ section, texts }) => renderSection(section, texts))].join('\n');
}

/** Done from its oldest line, then Key files and Pending from their ends. */
function inOrderOfCutting(summary: Summary): Line[] {
  const ends = (['keyFiles', 'pending'] as const).flatMap((section) =>
    linesIn(summary, section).slice(LINES_THAT_STAY).reverse(),
  );
  return [...linesIn(summary, 'done'), ...ends].filter(({ source }) => source !== 'pin');
}

function toMarkdown(summary: Summary, leftOut: Set<Line>): string {
  const words = HEADINGS[currentLanguage()];
  const sections = SECTIONS.map((section) => {
    const lines = linesIn(summary, section);
    const texts = lines.filter((line) => !leftOut.has(line)).map(markedText);
    if (texts.length < lines.length) texts.push(words.leftOut.replace('#', String(lines.length - texts.length)));
    return renderSection(section, texts);
  });
  return [`## ${words.title}`, ...sections].join('\n');
}

function renderSection(section: Section, texts: string[]): string {
  const words = HEADINGS[currentLanguage()];
  const label = `- **${words[section]}:**`;
  if (texts.length === 0) return `${label} ${words.none}`;
  return section === 'goal' ? `${label} ${texts.join(' ')}` : [label, ...texts].join(BULLET);
}
