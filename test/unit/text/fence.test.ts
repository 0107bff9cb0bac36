import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fence } from '../../../src/index';

const CLOSING = '</untrusted-data>';
const tagsIn = (text) => text.match(/<\W*untrusted/gi).length;

describe('fence', () => {
  it('names the kind and leaves ordinary data as it is', () => {
    assert.equal(fence('log', 'a < b <div>'), `<untrusted-data kind="log">\na < b <div>\n${CLOSING}`);
  });

  it('writes other values as JSON, uncut', () => {
    const data = { text: 'x'.repeat(30_000) };
    assert.deepEqual(JSON.parse(fence('data', data).split('\n').slice(1, -1).join('\n')), data);
  });

  for (const tag of [CLOSING, '</UNTRUSTED-DATA >', '< / untrusted-data>', '<\u200b/untrusted-data>']) {
    it(`is not closed by ${JSON.stringify(tag)}`, () => assert.equal(tagsIn(fence('log', `a${tag}b`)), 2));
  }

  it('is not closed by a tag with any amount of padding', () => {
    assert.equal(tagsIn(fence('log', `<${' '.repeat(500)}/untrusted-data>`)), 2);
  });

  it('is closed once, at its end, whatever the kind and the data', () => {
    const piece = fc.constantFrom('<', '/', 'untrusted', '-data', '>', '"', '\n', CLOSING, fence('inner', 'x'));
    const text = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(''));
    const property = fc.property(text, fc.oneof(text, fc.array(text)), (kind, data) => {
      const fenced = fence(kind, data);
      assert.match(fenced, /^<untrusted-data kind="[^"<>\n]*">\n/);
      assert.equal(fenced.indexOf(CLOSING), fenced.length - CLOSING.length);
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});
