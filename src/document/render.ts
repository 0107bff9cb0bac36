import { currentLanguage } from '../l10n/t';
import { HEADINGS, SECTIONS, type Section } from './headings';
import { KEPT_SECTIONS, type KeyFile, type Summary } from './summary';

const DEFAULT_BUDGET = 24_000;

const SHRINKING = ['done', 'keyFiles', 'pending'] as const;
type LeftOut = Partial<Record<Section, number>>;

export interface RenderedSummary {
  markdown: string;
  /** What the Markdown holds, once the budget has been applied. */
  summary: Summary;
  /** Decisions and dead ends are never cut, so they alone can pass the budget. */
  isOverBudget: boolean;
}

export function keyFileText({ path, why }: KeyFile): string {
  return why === '' ? `\`${path}\`` : `\`${path}\`: ${why}`;
}

export function linesOf(summary: Summary, section: Section): string[] {
  if (section === 'goal') return summary.goal === null ? [] : [summary.goal];
  return section === 'keyFiles' ? summary.keyFiles.map(keyFileText) : summary[section].map((item) => item.text);
}

/** The length of the sections that are never cut. */
export function keptLength(summary: Summary): number {
  return KEPT_SECTIONS.flatMap((section) => linesOf(summary, section)).join('\n').length;
}

export function renderSummary(whole: Summary, budget = DEFAULT_BUDGET): RenderedSummary {
  const summary = { ...whole, done: [...whole.done], keyFiles: [...whole.keyFiles], pending: [...whole.pending] };
  const leftOut: LeftOut = {};
  let markdown = toMarkdown(summary, leftOut);

  while (markdown.length > budget && SHRINKING.some((section) => summary[section].length > 0)) {
    for (let excess = markdown.length - budget; excess > 0;) {
      const fullest = SHRINKING.reduce((a, b) => (summary[b].length > summary[a].length ? b : a));
      const dropped = fullest === 'done' ? summary.done.shift() : summary[fullest].pop();
      if (!dropped) break;
      leftOut[fullest] = (leftOut[fullest] ?? 0) + 1;
      excess -= ('path' in dropped ? keyFileText(dropped) : dropped.text).length + '\n  - '.length;
    }
    markdown = toMarkdown(summary, leftOut);
  }
  return { markdown, summary, isOverBudget: markdown.length > budget };
}

function toMarkdown(summary: Summary, leftOut: LeftOut): string {
  const words = HEADINGS[currentLanguage()];
  const sections = SECTIONS.map((section) => {
    const missing = leftOut[section];
    const lines = [...linesOf(summary, section), ...(missing ? [words.leftOut.replace('#', String(missing))] : [])];
    const label = `- **${words[section]}:**`;
    if (section === 'goal' || lines.length === 0) return `${label} ${lines[0] ?? words.none}`;
    return [label, ...lines.map((line) => `  - ${line}`)].join('\n');
  });
  return [`## ${words.title}`, ...sections].join('\n');
}
