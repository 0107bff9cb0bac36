import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TurnBuilder } from '../../../src/dialogue/turns';
import { renderSummary } from '../../../src/document/render';
import { assess } from '../../../src/health/assess';
import { SegmentCounts } from '../../../src/health/segment';
import { DEFAULT_SIZES, thresholdsOf } from '../../../src/health/thresholds';
import { findTips } from '../../../src/health/tips';
import { sectionsFrom } from '../../../src/summary/history';
import { Decoder } from '../../../src/transcript/decoder';
import { LineSplitter } from '../../../src/transcript/lines';
import { randomSession } from '../../support/random-session';
import { historyOf } from '../../support/summary';

const RUNS = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 60), endOnFailure: true };
const THRESHOLDS = thresholdsOf({ preset: 'strict', limits: {}, switchedOff: [] });
const ODD = [
  null,
  undefined,
  '',
  '__proto__',
  'constructor',
  -1,
  0.5,
  1e308,
  2 ** 32,
  true,
  [],
  [null],
  { toString: 1 },
];

function digest(bytes: Buffer) {
  const [counts, turns] = [new SegmentCounts(DEFAULT_SIZES), new TurnBuilder()];
  const decoder = new Decoder({ see: (event) => [counts, turns].forEach((fold) => fold.see(event)) });
  new LineSplitter(0, decoder.decode.bind(decoder)).push(bytes);
  const { tokens, percent } = assess(counts, THRESHOLDS, 200_000).context;
  for (const figure of [tokens, percent, ...findTips(counts).map(({ cost }) => cost.tokens)])
    assert.ok(Number.isFinite(figure ?? 0) && (figure ?? 0) >= 0, `${figure} is no figure`);
  const history = historyOf(turns.open);
  assert.match(renderSummary(sectionsFrom(history).summary).markdown, /^## Session state/);
}

const fieldsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...fieldsOf(value[key])])
    : [];

describe('a damaged transcript', () => {
  it('is read whatever its fields hold', () => {
    const change = fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 2 })));
    const property = fc.property(randomSession, fc.array(change, { minLength: 60, maxLength: 90 }), (log, changes) => {
      const records = structuredClone(log.records);
      const fields = fieldsOf(records);
      for (const [seed, value] of changes) {
        const [holder, key] = fields[seed % fields.length];
        holder[key] = structuredClone(value);
      }
      digest(Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join('')));
    });
    fc.assert(property, RUNS);
  });

  it('is read whatever happened to its bytes', () => {
    const property = fc.property(
      randomSession,
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 40 }),
      (log, changes) => {
        const bytes = Buffer.from(log.text());
        for (const [seed, byte] of changes) bytes[seed % bytes.length] = byte;
        digest(bytes);
      },
    );
    fc.assert(property, RUNS);
  });
});
