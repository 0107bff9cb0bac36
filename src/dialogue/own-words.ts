import { rememberLast } from '../text/remember-last';
import type { Prompt } from '../transcript/events';
import { ASKS } from '../words/lexicon/topic-phrases';
import { says } from '../words/phrases';
import { sentencesOf } from '../words/sentences';

/** What lies further into a prompt than this is taken for pasted. */
const MAX_CHARS = 4_000;
/** One that is never closed runs to the end. */
export const FENCED_BLOCK = /(```|~~~|""")[^]*?(?:\1|$)/g;
const MACHINE_LINE = new RegExp(
  [
    /^\s{0,12}(?:[>$❯➜⎿{}<|]|\/\/|at \S+(?: \(|:\d)|File "|"[^"]{1,80}":|--- FAIL|FAIL\b|npm (?:ERR|error)|Traceback \()/,
    /^\s{0,12}(?:\[[^\]]{1,40}\] |\d{4}-\d\d-\d\d[T ]\d|\d\d:\d\d:\d\d|(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL)\b)/,
    /^\s{0,12}(?:Uncaught )?(?:[\w.]{0,60}(?:Error|Exception)|error|fatal|panic|[Ww]arning)(?: ?\[?[A-Z]{1,3}\d{1,5}\]?)?: /,
    // A test runner lists names such as "never caches a token", which read like rules.
    /^ {2,12}(?:[✔✓✕✗✖×√] |\w.{0,300} \(\d{1,6} ?ms\)$)|^(?:not )?ok \d{1,6} - |^\s{0,12}\d{1,6} (?:passing|failing)$/,
    /^\S{1,200}(?::\d+:|\(\d+,\d+\):)|^(?: {4}|\t)\s{0,40}[^\s\d*-]|[{}]$|\);$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Whether a line is from a log, a stack trace, a terminal or code. */
export function isMachineLine(line: string): boolean {
  return MACHINE_LINE.test(line.slice(0, MAX_CHARS));
}

export interface OwnWords {
  words: string;
  hasPaste: boolean;
}

/** A prompt without its code blocks, quoted lines, logs and stack traces, and whether it had any. */
export const ownWords = rememberLast((text): Readonly<OwnWords> => {
  const lines = text.slice(0, MAX_CHARS).replace(FENCED_BLOCK, '\n>\n').split(/\r?\n/);
  const own = lines.filter((line) => !MACHINE_LINE.test(line));
  return { words: own.join('\n').trim(), hasPaste: own.length < lines.length };
});

/** What was typed, or else a paste that opens by asking for something: a brief written elsewhere. */
export function requestIn({ text, pasted: [paste = ''] }: Prompt): string {
  if (text !== '') return text;
  const [opening = ''] = sentencesOf(paste.slice(0, MAX_CHARS));
  return !MACHINE_LINE.test(opening) && says(ASKS, opening) ? paste : '';
}
