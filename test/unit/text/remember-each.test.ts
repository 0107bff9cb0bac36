import assert from 'node:assert/strict';
import { rememberEach } from '../../../src/text/remember-each';

function readsOf(texts: string[]) {
  const reads: string[] = [];
  const lettersOf = rememberEach((text) => {
    reads.push(text);
    return [...text];
  });
  for (const text of texts) assert.deepEqual(lettersOf(text), [...text]);
  return reads;
}

describe('rememberEach', () => {
  it('reads each text once', () => {
    assert.deepEqual(readsOf(['cart', 'src/cart/total.ts', 'cart', 'src/cart/total.ts']), [
      'cart',
      'src/cart/total.ts',
    ]);
  });

  it('does not keep a long text', () => {
    const long = 'a'.repeat(1_000);
    assert.equal(readsOf([long, long]).length, 2);
  });

  it('starts again when it is full', () => {
    const many = Array.from({ length: 30_000 }, (_, at) => String(at));
    assert.equal(readsOf([...many, '0']).length, many.length + 1);
  });
});
