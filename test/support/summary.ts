import assert from 'node:assert/strict';
import type { Line } from '../../src/document/line';
import { goalOf, linesIn } from '../../src/document/summary';
import { draftAfter, NO_HISTORY, settle, withMoreTurns } from '../../src/summary/history';
import { workplace } from './session';
import type { TranscriptBuilder } from './transcript';

export const textsIn = (summary, section) => linesIn(summary, section).map(({ text }) => text);

export const line = (section, text, fields = {}): Line => ({ section, text, source: 'noted', line: null, ...fields });

/** A block of Claude's notes with all eight headings: `notes({ Rules: ['"Never push"'] })`. */
export function notes(lists: Record<string, string[]> = {}, goal = 'Finish the export.') {
  const headings = ['Rules', 'Decisions made', 'Done', 'Pending', 'Key files', 'Do not repeat', 'Retired'];
  const sections = headings.map((name) => [`- **${name}:**`, ...(lists[name] ?? ['none'])].join('\n  - '));
  return ['## Session notes', `- **Goal:** ${goal}`, ...sections].join('\n');
}

/** The texts of a summary, section by section. */
export const sectionsOf = ({ summary, markdown }) => ({
  markdown,
  lines: summary,
  goal: goalOf(summary),
  decisions: textsIn(summary, 'decisions'),
  deadEnds: textsIn(summary, 'doNotRepeat'),
  done: textsIn(summary, 'done'),
  pending: textsIn(summary, 'pending'),
  rules: linesIn(summary, 'decisions').flatMap(({ text, isRule }) => (isRule ? [text] : [])),
  retired: summary.flatMap(({ text, retired }) => (retired === undefined ? [] : [[text, retired]])),
});

export const summaryOf = async (log: TranscriptBuilder) => sectionsOf(await workplace().open(log).summary());

/** The texts are as many as the patterns, and each matches its own. */
export function assertEach(texts: string[], ...patterns: RegExp[]) {
  assert.equal(texts.length, patterns.length, JSON.stringify(texts));
  patterns.forEach((pattern, at) => assert.match(texts[at], pattern));
}

/** What some turns settle, with no file and no waiting. */
export function historyOf(turns) {
  const work = withMoreTurns(draftAfter(NO_HISTORY), turns, undefined);
  for (;;) {
    const step = work.next();
    if (step.done) return settle(step.value);
  }
}
