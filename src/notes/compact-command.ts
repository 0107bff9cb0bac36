import { HEADINGS } from '../document/headings';
import { withoutMarks } from '../document/parse';
import { COMPACT_PREFIX } from '../document/prompts';
import type { RenderedSummary } from '../document/render';
import { isLasting } from '../document/summary';
import { printable } from '../text/excerpt';
import { NOTES_REQUEST } from './request';

const ABOUT_THE_DRAFT = `The text above is a draft that a tool made from the transcript. Keep what still stands, and correct the rest. The user's pins and rules are marked in square brackets: keep them word for word.`;
const BULLET = /^\s*[-*+] /;

type Draft = Pick<RenderedSummary, 'markdown' | 'summary'>;

/** What follows `/compact`. It is only an instruction: Claude's summariser still writes a summary of its own. */
export function compactArgument({ markdown, summary }: Draft): string {
  const earlier = new Set(summary.filter((line) => line.isEarlier && isLasting(line)).map(({ text }) => text));
  const marked = printable(markdown)
    .trim()
    .split('\n')
    .map((row) =>
      earlier.has(withoutMarks(row.replace(BULLET, '')).text)
        ? row.replace(BULLET, `$&[${HEADINGS.en.earlier}] `)
        : row,
    );
  return [marked.join('\n'), ABOUT_THE_DRAFT, NOTES_REQUEST].join('\n\n');
}

export function compactCommand(draft: Draft): string {
  return COMPACT_PREFIX + compactArgument(draft);
}
