import { outlineOf } from '../document/outline';
import { oneLine } from '../text/excerpt';
import { sentencesOf } from '../words/sentences';
import { notesIn } from './block';

/** Claude Code asks for nine numbered parts, in English whatever the session's language. */
const PART =
  /^[#* \t]{0,8}\d{1,2}\. \**(Primary Request|Key Technical|Files and Code|Errors and|Problem Solving|All User Messages|Pending Tasks|Current Work|Optional Next Step)[^:\n*]{0,40}\**:?\**:?/gim;
const END_OF_PARTS = /\n(?:#+ |If you need specific|(?:Please c|C)ontinue the conv)/;
const NOTHING_OPEN = /^(?:none|no |there (?:are|is) no|all .{0,60}(?:complete|done))|✅|\b(?:DONE|COMPLETED?)\b/i;
const MOST_STEPS = 6;

export interface Outlook {
  goal: string | undefined;
  /** The next steps, in order. */
  pending: string[];
}

/** The goal and the next steps as Claude's own summary states them: in its notes, or else in its numbered parts. */
export function outlookIn(summary: string): Outlook {
  const lists = notesIn(summary)?.lists;
  const parts = summary.split(PART);
  const textsOf = (name: string): string[] => {
    const at = parts.findLastIndex((part, index) => index % 2 === 1 && part.toLowerCase() === name);
    return at === -1 ? [] : statementsIn(parts[at + 1]?.split(END_OF_PARTS)[0] ?? '');
  };
  // The first part retells the whole session, so the work in hand says more.
  const [current] = [...textsOf('current work'), ...textsOf('primary request')];
  const steps = ['pending tasks', 'optional next step']
    .map((name) => textsOf(name).filter((text) => !NOTHING_OPEN.test(text)))
    .find((list) => list.length > 0);
  return {
    goal: lists?.get('goal')?.join(' ') ?? (current && sentencesOf(current)[0]),
    pending: lists?.get('pending') ?? steps?.slice(0, MOST_STEPS) ?? [],
  };
}

/** The paragraphs and outermost list items, without code and without those that only lead on to a list. */
function statementsIn(markdown: string): string[] {
  const rows = outlineOf(markdown.replace(/```[^]*?(?:```|$)/g, ''));
  const margin = Math.min(...rows.filter(({ kind }) => kind === 'bullet').map(({ indent }) => indent));
  return rows
    .filter(({ kind, indent }) => kind === 'text' || (kind === 'bullet' && indent === margin))
    .map(({ content }) => oneLine(content.replaceAll('**', '')))
    .map((text) => (/[:：]$/.test(text) ? sentencesOf(text).slice(0, -1).join(' ') : text))
    .filter((text) => text !== '');
}
