import { oneLine } from '../text/excerpt';
import { rememberLast } from '../text/remember-last';
import type { Prompt } from '../transcript/events';
import { INTRODUCES_OWN_WORDS, INTRODUCES_PASTE, POINTS_AT_PASTE, SPEAKS } from '../words/lexicon/pastes';
import { ASKS } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';

export interface Typed {
  /** One paragraph or list item to a line. */
  words: string;
  hasPaste: boolean;
}

/** One that is never closed runs to the end. */
const FENCED_BLOCK = /(```|~~~|""")[^]*?(?:\1|$)/g;
const MACHINE_LINE = new RegExp(
  [
    /^\s{0,12}(?:[>$❯➜⎿⏺●│┃━─═▶✅❌{}<|^]|\/\/|at \S+(?: \(|:\d)|File "|"[^"]{1,80}":|--- FAIL|FAIL\b|npm (?:ERR|error|warn|WARN)|Traceback \()/,
    /^\s{0,12}(?:\[[^\]]{1,40}\] |\d{4}-\d\d-\d\d[T ]\d|(?:\w{3} +\d{1,2} )?\d\d:\d\d:\d\d|(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL)\b)/,
    /^\s{0,12}(?:Uncaught )?(?:[\w.]{0,60}(?:Error|Exception|Warning)|error|fatal|panic|[Ww]arning|hint|help|note|remote)(?: ?\[[\w-]{1,20}\]| [A-Z]{1,3}\d{1,5})?: /,
    // A test runner lists names such as "never caches a token", and a linter gives advice. Both read like rules.
    /^\s{0,12}[✔✓✕✗✖×√⚠]|^ {2,12}\w.{0,300} \(\d{1,6} ?ms\)$|^(?:not )?ok \d{1,6} - |^\s{0,12}\d{1,6}(?: (?:passing|failing)$|:\d{1,4} +\w| \|)/,
    /^\S{1,200}(?::\d+:|\.\w{1,4}:\d+ [A-Z[]|\(\d+,\d+\):)|^(?: {4}|\t)\s{0,40}[^\s\d*-]|[{}]$|\);$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** How a document, an e-mail or a code review begins. All that follows belongs to it. */
const OPENS_DOCUMENT =
  /^(?:(?:From|Subject|Sent|De|Asunto|Assunto): |On .{5,80} wrote:$|\S{1,40}(?: \S{1,20})? (?:commented|reviewed|left a comment|requested changes)\b|#{1,3} .{0,40}\b[Rr]eview\b|\W{0,6}(?:Severity|Nitpick|nit|Potential issue)\W{0,3}(?::|$))/;
/** Nobody types so much, nor a heading on top of it. */
const LONGEST_TYPED = { paragraph: 6000, underHeading: 1000, lines: 15 };
const BULLET = /^\s{0,8}(?:[-*+•]|\(?(?:\d{1,2}|[a-eA-E])[.)])\s/;
const ENDS_SENTENCE = /[.!?:。！？：]["'”’)]?$/;
/** A shorter line was ended on purpose, unless the next goes on in lower case. */
const WRAPPED_FROM_CHARS = 60;
const START_CHARS = 4000;

/** The words that the user typed, without code, logs and other people's text that they pasted among them. */
export function typedIn(text: string): Typed {
  const isDocument = text.startsWith('# ') && text.length > LONGEST_TYPED.underHeading && /^(?:<\w+>|---)$/m.test(text);
  const rows = (isDocument ? '>' : text).replace(FENCED_BLOCK, '\n>\n').split(/\\?\r?\n/);
  const isOwn = rows.map((row) => row.length <= LONGEST_TYPED.paragraph && !MACHINE_LINE.test(row));
  const length = rows.join('').length;
  isOwn.fill(false, startOfDocument(rows, isOwn));
  markProseOfLog(rows, isOwn);

  const paragraphs: string[][] = [[]];
  for (let start = 0, end: number; start < rows.length; start = end + 1) {
    for (end = start; end < rows.length && rows[end]?.trim() !== '';) end++;
    paragraphs.push(...ownRuns(rows.slice(start, end), isOwn.slice(start, end)));
  }
  const kept = paragraphs.flat().length;
  return {
    words: paragraphs.flatMap(unwrapped).join('\n'),
    hasPaste: kept < rows.filter((row) => row.trim() !== '').length || rows.join('').length < length,
  };
}

/** The same for a prompt's start, which is enough to tell what it is about. */
export const typedAtStart = rememberLast((text): Readonly<Typed> => typedIn(text.slice(0, START_CHARS)));

/** What was typed, or else a paste that opens by asking for something: a brief written elsewhere. */
export function requestIn({ text, pasted: [paste = ''] }: Prompt): string {
  if (text !== '') return text;
  const [opening = ''] = sentencesOf(paste.slice(0, START_CHARS));
  return !MACHINE_LINE.test(opening) && says(ASKS, opening) ? paste : '';
}

/** Pasted prose has no marks of its own, so nothing shows where it ends. */
function startOfDocument(rows: string[], isOwn: boolean[]): number {
  for (const [at, row] of rows.entries()) {
    if (!isOwn[at]) continue;
    if (OPENS_DOCUMENT.test(row)) return at;
    const [, leadIn, rest = ''] = /^(.{0,200}?[:：])(?:$|(?<=：)|\s)(.*)/.exec(row.trim()) ?? [];
    const isLeadIn = leadIn !== undefined && says(INTRODUCES_PASTE, leadIn) && !says(INTRODUCES_OWN_WORDS, leadIn);
    if (!isLeadIn && !(at === 0 && says(POINTS_AT_PASTE, row))) continue;
    if (isLeadIn && rest !== '') {
      // A quotation ends at its mark, and the user may go on after it.
      const afterQuotation = /^\s*["“`].*["”`](.*)/.exec(rest)?.[1];
      rows[at] = leadIn + (afterQuotation ?? '');
      if (afterQuotation !== undefined) continue;
      return at + 1;
    }
    const next = rows.findIndex((other, index) => index > at && other.trim() !== '');
    const isLog = isOwn.slice(next, next + 3).includes(false);
    if (next !== -1 && !isLog) return next;
  }
  return rows.length;
}

/** Between two parts of a log stands the log's own advice, unless it speaks as a person does. */
function markProseOfLog(rows: string[], isOwn: boolean[]): void {
  // A code block or a quoted line shows by itself where it ends.
  const isLog = rows.map((row, at) => !isOwn[at] && !row.startsWith('>') && MACHINE_LINE.test(row));
  const end = isLog.lastIndexOf(true);
  for (let at = isLog.indexOf(true) + 1; at < end; at++) isOwn[at] &&= says(SPEAKS, rows[at] ?? '');
}

/** Of a paragraph that holds a log, only what stands before and after the log was typed. */
function ownRuns(rows: string[], isOwn: boolean[]): string[][] {
  const isListing = rows.length > LONGEST_TYPED.lines && rows.filter(looksTyped).length < rows.length / 2;
  if (!isListing && !isOwn.includes(false)) return [rows];
  const [first, last] = [isOwn.indexOf(false), isOwn.lastIndexOf(false)];
  const before = rows.slice(0, isListing ? Number(isOwn[0]) : first);
  const after = rows.slice(isListing ? rows.length - Number(isOwn.at(-1)) : last + 1);
  return [before.filter((row) => !isListing || looksTyped(row)), /^\s/.test(after[0] ?? '') ? [] : after];
}

function looksTyped(row: string): boolean {
  return BULLET.test(row) || ENDS_SENTENCE.test(row.trim());
}

/** Joins the rows of a sentence that an editor wrapped. */
function unwrapped(rows: string[]): string[] {
  const lines: string[] = [];
  rows.forEach((row, at) => {
    const above = rows[at - 1]?.trim() ?? '.';
    const goesOn =
      /^\s*\p{Ll}/u.test(row) || above.length >= WRAPPED_FROM_CHARS || /[,、]$|\b(?:not|never|n't)$/i.test(above);
    const isWrapped = goesOn && !BULLET.test(row) && !ENDS_SENTENCE.test(above) && !above.startsWith('#');
    lines.push(isWrapped ? `${lines.pop() ?? ''} ${row}` : row);
  });
  return lines.map(oneLine).filter((line) => line !== '');
}
