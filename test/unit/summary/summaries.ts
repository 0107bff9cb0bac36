import assert from 'node:assert/strict';
import { renderSummary } from '../../../src/document/render';
import { withoutTimes, type Summary } from '../../../src/document/summary';
import { Ledger } from '../../../src/summary/ledger';
import type { TranscriptBuilder } from '../../support/transcript';

export const summaryOf = (log: TranscriptBuilder): Summary => withoutTimes(log.foldInto(new Ledger()).summary());
export const markdownOf = (log: TranscriptBuilder) => renderSummary(summaryOf(log)).markdown;

const textsOf = (section) => (log: TranscriptBuilder) => summaryOf(log)[section].map(({ text }) => text);
export const decisionsOf = textsOf('decisions');
export const deadEndsOf = textsOf('doNotRepeat');
export const doneOf = textsOf('done');
export const pendingOf = textsOf('pending');

/** The texts are as many as the patterns, and each matches its own. */
export function assertEach(texts: string[], ...patterns: RegExp[]) {
  assert.equal(texts.length, patterns.length, JSON.stringify(texts));
  patterns.forEach((pattern, at) => assert.match(texts[at], pattern));
}

/** A different made-up name for each number, with no digit in it. */
export const nameOf = (number: number) =>
  `z${[...String(number).padStart(4, '0')].map((digit) => 'bcfhjkmpvx'[digit]).join('')}q`;
