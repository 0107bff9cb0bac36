import assert from 'node:assert/strict';
import fc from 'fast-check';
import { countLines, excerpt, printable } from '../../../src/text/excerpt';

describe('excerpt', () => {
  it('puts a short text on one line', () => assert.equal(excerpt('\n  Fix\tthe\r\nparser ', 20), 'Fix the parser'));

  it('cuts between words, so that no part of a key is left', () => {
    assert.equal(excerpt('use the key abcdefghijklmnop now', 20), 'use the key…');
  });

  it('cuts anywhere in a script that has no spaces', () => assert.equal(excerpt('請求書を書き出す', 5), '請求書を…'));

  it('is one well-formed line within its limit, for any text', () => {
    const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 200 }), fc.string({ unit: 'grapheme' }));
    const property = fc.property(text, fc.integer({ min: 1, max: 40 }), (value, limit) => {
      const line = excerpt(value, limit);
      assert.ok(line.length <= limit);
      assert.doesNotMatch(line, /[\p{Cc}\p{Cs}]/u);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe('printable', () => {
  it('drops terminal escapes, controls and direction overrides, and keeps the layout', () => {
    assert.equal(printable('\x1b[31mred\x1b[0m\x07\u202e\x9b\r\n\tnext\rlast'), 'red\n\tnext\nlast');
  });

  it('leaves nothing that could end a bracketed paste', () => {
    assert.ok(!printable('a\x1b[201~b\x1b\x1b[0m[201~c').includes('\x1b'));
  });
});

describe('countLines', () => {
  it('does not count blank lines at the end', () => {
    assert.deepEqual(['', ' \n', 'a', 'a\n', 'a\r\n\r\nb\n\n'].map(countLines), [0, 0, 1, 1, 3]);
  });
});
