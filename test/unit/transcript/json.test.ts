import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseJson } from '../../../src/text/json';
import { anything } from '../../../src/transcript/json/shapes';
import { parseLine } from '../../../src/transcript/records';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
const parse = (line: string) => parseLine(Buffer.from(line));
const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...'"\\\n\0 !#[]é→😀\ud800'), fc.constantFrom(...'abc')) });
const anyValue = fc.oneof(anyText, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }));

describe('a line of JSON', () => {
  it('gives the fields that are read as JSON.parse does, and no others', () => {
    const property = fc.property(anyText, anyValue, anyValue, fc.boolean(), (cwd, toolUseResult, data, isSpaced) => {
      const line = JSON.stringify({ data, toolUseResult, cwd }, null, isSpaced ? '\t' : '').replaceAll('\n', ' \r');
      const record = parse(line);
      const { toolUseResult: expected } = JSON.parse(line);
      assert.deepEqual({ ...record, toolUseResult: record.toolUseResult(anything) }, { toolUseResult: expected, cwd });
    });
    fc.assert(property, RUNS);
  });

  it('is refused exactly when JSON.parse refuses it, wherever the damage lies', () => {
    const piece = fc.constantFrom(...'"\\{}[],:0 1-+.eEu\t\x01\x1f\x7f', '', 'null', 'é', '\\u00', '\\u00e9');
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(1), piece), { minLength: 1, maxLength: 2 });
    const field = fc.constantFrom('data', 'cwd', 'isMeta', 'message', 'toolUseResult');
    const property = fc.property(field, anyValue, damage, (name, value, changes) => {
      const units = [...JSON.stringify({ [name]: value })];
      for (const [seed, removed, added] of changes) units.splice(1 + (seed % units.length), removed, added);
      assert.equal(parse(units.join('')) === undefined, parseJson(units.join('')) === undefined, units.join(''));
    });
    fc.assert(property, RUNS);
  });

  it('may spell its keys and numbers in any way that JSON allows', () => {
    const line = String.raw`{"type":"a","\u0074ype":"\u00e9","compactMetadata":{"preTokens":1.5E+3}}`;
    assert.deepEqual(parse(line), { type: 'é', compactMetadata: { preTokens: 1500 } });
  });

  it('is skipped if it nests without end', () => {
    assert.equal(parse(`{"data":${'['.repeat(1e6)}`), undefined);
  });
});
