import assert from 'node:assert/strict';
import fc from 'fast-check';
import { countLines } from '../../../src/text/excerpt';
import { bytesOf } from '../../../src/transcript/bytes';
import { Output } from '../../../src/transcript/output';

const RUNS = { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const anyText = fc.string({
  unit: fc.constantFrom(...'"\\\n\n\r\t\x1b\u3000   nné→😀abc'),
  maxLength: 60,
  size: 'max',
});
const written = (text: string) => Output.written(bytesOf(Buffer.from(JSON.stringify(text))));

describe('a tool output that is not decoded', () => {
  it('has the start and the end of its text', () => {
    const property = fc.property(anyText, fc.integer({ min: 1, max: 20 }), (text, chars) => {
      assert.deepEqual(
        [written(text).start(chars), written(text).end(chars)],
        [text.slice(0, chars), text.slice(-chars)],
      );
    });
    fc.assert(property, RUNS);
  });

  it('has as many lines as its text', () => {
    const property = fc.property(anyText, (text) => assert.equal(written(text).countLines(), countLines(text)));
    fc.assert(property, RUNS);
  });

  it('takes a backslash and an n for no line break, and tells accents apart', () => {
    const [first, second, third, ...others] = Output.of('a\\n"é"\na\\n"è"\na\\n"é"').lineHashes();
    assert.deepEqual([first === second, first === third, others], [false, true, []]);
  });

  it('gives one hash for each line, which only an equal line shares', () => {
    const property = fc.property(anyText, (text) => {
      const lines = text === '' ? [] : text.split('\n');
      const firstEqual = (all: unknown[]) => all.map((one) => all.indexOf(one));
      assert.deepEqual(firstEqual(written(text).lineHashes()), firstEqual(lines));
      assert.deepEqual(Output.of(text).lineHashes(), written(text).lineHashes());
    });
    fc.assert(property, RUNS);
  });
});
