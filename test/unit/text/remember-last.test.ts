import assert from 'node:assert/strict';
import { rememberLast } from '../../../src/text/remember-last';

describe('rememberLast', () => {
  it('reads a text again only after another one', () => {
    const read: string[] = [];
    const lengthOf = rememberLast((text) => {
      read.push(text);
      return text.length;
    });
    assert.deepEqual(['', '', 'ab', 'ab', ''].map(lengthOf), [0, 0, 2, 2, 0]);
    assert.deepEqual(read, ['', 'ab', '']);
  });
});
