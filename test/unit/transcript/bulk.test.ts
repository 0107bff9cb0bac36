import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bytesOf } from '../../../src/transcript/bytes';
import { parseLine } from '../../../src/transcript/records';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const parse = (line: string) => parseLine(bytesOf(Buffer.from(line)));
const MARKS = ['"content":"', '"toolUseResult":{', '"progress","data":{'];
const anyText = fc.string({ unit: fc.constantFrom(...'"\\\n\0 n{}[]é→😀\ud800abc', ...MARKS) });
const anyValue = fc.oneof(anyText, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }));

const resultLine = (content, toolUseResult, cwd = '/work') =>
  JSON.stringify({ message: { content: [{ type: 'tool_result', content }] }, toolUseResult, cwd });
const progressLine = (output, cwd = '/work') => JSON.stringify({ type: 'progress', data: { output }, cwd });

describe('tool output that is stepped over', () => {
  it('reads as JSON.parse gives it, and so does what follows it', () => {
    const property = fc.property(anyText, anyText, anyValue, anyText, (received, content, other, cwd) => {
      const line = resultLine(received, { file: { content }, other }, cwd);
      const record = parse(line);
      const { value, output } = record.toolUseResult();
      assert.deepEqual([record.output.text, output.text, record.cwd], [received, content, cwd]);
      assert.deepEqual(value.other, JSON.parse(line).toolUseResult.other);
      assert.equal(parse(progressLine(other, cwd)).cwd, cwd);
    });
    fc.assert(property, RUNS);
  });

  it('does not hide that its line is torn, even if the next record follows at once', () => {
    const anyLine = fc.oneof(
      fc.tuple(anyText, anyValue).map(([received, stdout]) => resultLine(received, { stdout })),
      anyValue.map((block) => resultLine('', [block])),
      anyValue.map((output) => progressLine(output)),
    );
    const property = fc.property(anyLine, fc.nat(), fc.oneof(anyLine, fc.constant('')), (line, seed, next) => {
      assert.equal(parse(line.slice(0, 1 + (seed % (line.length - 1))) + next), undefined);
    });
    fc.assert(property, RUNS);
  });

  it('is parsed with the rest of a line that is spaced out', () => {
    const record = parse('{"toolUseResult": {"plan": "é"}, "type": "user"}');
    assert.deepEqual([record.type, record.toolUseResult().value], ['user', { plan: 'é' }]);
  });

  it('may hold any number of values, which the rest of a line may not', () => {
    const values = (count) => Array(count).fill(0);
    const lineWith = (extra) => JSON.stringify({ type: 'user', extra });
    assert.equal(parse(resultLine('', { filenames: values(600_000) })).cwd, '/work');
    assert.equal(parse(lineWith(values(600_000).join())).type, 'user');
    assert.equal(parse(lineWith(values(499_000))).type, 'user');
    assert.equal(parse(lineWith(values(501_000))), undefined);
  });

  it('is skipped if it nests without end', () => {
    assert.equal(parse(`{"type":"progress","data":${'{"a":'.repeat(1e5)}`), undefined);
  });
});
