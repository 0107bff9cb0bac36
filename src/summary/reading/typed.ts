import { FENCED_BLOCK, isMachineLine } from '../../dialogue/own-words';
import { holdsState } from '../../document/own-text';
import { sentencesOf } from '../../words/sentences';
import { has } from '../cues/match';
import { passagesOf, READ_CHARS } from './passages';

const PAGE_SENTENCES = 12;
const SUMMARY_LINE = /^(?:\s{1,8}- |- \*\*|<\/|<!--)/;
const DATED = /\d{4}-\d\d-\d\d/;

/** The sentences of a message that its sender wrote, by paragraph: no hand-off, log or pasted document. */
export function typedParagraphs(message: string): string[][] {
  const text = (holdsState(message) ? aroundHandoff(message) : message)
    .slice(0, READ_CHARS)
    .replace(FENCED_BLOCK, '\n');
  const passages = passagesOf(withoutLog(text));
  const title = passages.findIndex(({ level }) => level);
  const isDocument = text.length > 600 && passages.filter(({ level }) => level).length >= 2;
  // A document's imperatives are the text to be worked on, except where a heading calls them rules.
  const own = passages.filter(
    ({ level, heading }, at) => !isDocument || at < Math.max(title, 1) || (!level && has(heading, 'decisionsHeading')),
  );
  return withoutQuotedPage(own.map(({ sentences }) => sentences));
}

/** "Does this page help?", and then pages in which nobody speaks. */
function withoutQuotedPage(paragraphs: string[][]): string[][] {
  const asked = paragraphs.slice(0, 2).findIndex((sentences) => /[?？]$/.test(sentences.at(-1) ?? ''));
  const rest = asked === -1 ? [] : paragraphs.slice(asked + 1).flat();
  const isPage =
    rest.length > PAGE_SENTENCES && !rest.slice(0, PAGE_SENTENCES).some((each) => has(each, 'personal', 'request'));
  return isPage ? paragraphs.slice(0, asked + 1) : paragraphs;
}

/** A log holds lines that read like a person's, so all of it goes, from its first sure line to its last paragraph. */
function withoutLog(text: string): string {
  const lines = text.split(/\r?\n/);
  const [first, last] = [lines.findIndex(isMachineLine), lines.findLastIndex(isMachineLine)];
  if (first === -1) return text;
  const before = lines.slice(0, first);
  // A stack trace continues a message that began on the line above.
  if (/^\s+at /.test(lines[first] ?? '')) before.push(sentencesOf(before.pop() ?? '')[0] ?? '');
  const after = lines
    .slice(last + 1)
    .join('\n')
    .trimEnd();
  const closing = after.includes('\n') && after.length > 400 ? after.slice(after.lastIndexOf('\n\n')) : after;
  return [...before, closing.length > 400 ? '' : closing].join('\n');
}

/** What a person typed above and below a summary of ours, without the sentences that we put around it. */
function aroundHandoff(text: string): string {
  const above = text.slice(0, Math.min(text.indexOf('## '), READ_CHARS)).split('\n');
  const lines = text.slice(-READ_CHARS).split('\n');
  const below = sentencesOf(lines.slice(lines.findLastIndex((line) => SUMMARY_LINE.test(line)) + 1).join('\n'));
  const closing = below.findLastIndex((sentence) => has(sentence, 'handoffClosing'));
  return [...above.filter((line) => !DATED.test(line)), ...below.slice(closing + 1)].join('\n');
}
