import { stripVTControlCharacters } from 'node:util';
import { head } from './head';

const MAY_HOLD_CONTROLS = /[^\n\t -~\xa0-\u2029\u202f-\u2065\u206a-\uffff]/;

/** Text with no terminal escapes, control characters or direction overrides. Line breaks and tabs stay. */
export function printable(text: string): string {
  if (!MAY_HOLD_CONTROLS.test(text)) return text;
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

export function oneLine(text: string): string {
  return printable(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** A copy that shares no memory with the string it was cut from: a slice would keep that whole string alive. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** One line of at most `maxChars`, safe to keep. It is cut between words, so that no part of a secret is left. */
export function excerpt(text: string, maxChars: number): string {
  const start = text.trimStart().slice(0, maxChars * 4);
  const line = oneLine(start);
  if (line.length <= maxChars && start.length < maxChars * 4) return detached(line);
  const cut = head(line, maxChars - 1);
  const isBetweenWords = line[cut.length] === ' ';
  return detached(`${(isBetweenWords ? cut : withoutLastWord(cut)).trimEnd()}…`);
}

// A word is a run of ASCII here: scripts that are written without spaces can be cut anywhere.
function withoutLastWord(text: string): string {
  let end = text.length;
  while (end > 0 && /[!-~]/.test(text.charAt(end - 1))) end--;
  return end === 0 ? text : text.slice(0, end);
}

/** Lines in a text, not counting blank ones at its end. */
export function countLines(text: string): number {
  const content = text.trimEnd();
  let lines = content === '' ? 0 : 1;
  for (let at = content.indexOf('\n'); at !== -1; at = content.indexOf('\n', at + 1)) lines++;
  return lines;
}
