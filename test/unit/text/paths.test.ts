import assert from 'node:assert/strict';
import { baseName, isWithin, normalPath, relativePath } from '../../../src/text/paths';

describe('paths from any system', () => {
  it('have one spelling on Windows, and keep a backslash elsewhere', () => {
    assert.deepEqual(['c:\\shop\\a.ts', '\\\\host\\share\\a', '/shop/a\\b'].map(normalPath), [
      'C:/shop/a.ts',
      '//host/share/a',
      '/shop/a\\b',
    ]);
  });

  it('end in their name', () => {
    assert.deepEqual(['/a/b.ts', 'C:\\a\\b.ts', 'b.ts'].map(baseName), ['b.ts', 'b.ts', 'b.ts']);
  });

  const cases = [
    ['/shop', '/shop/src/a.ts', 'src/a.ts'],
    ['/shop/', '/shop/a.ts', 'a.ts'],
    ['/shop', '/shop', '.'],
    ['/', '/a.ts', 'a.ts'],
    ['c:\\Shop', 'C:\\shop\\Src\\a.ts', 'Src/a.ts'],
    ['/shop', '/shop-old/a.ts', undefined],
    ['/shop', '/Shop/a.ts', undefined],
  ];
  for (const [folder, path, relative] of cases) {
    it(`place ${path} ${relative ? 'in' : 'outside'} ${folder}`, () => {
      assert.equal(isWithin(folder, path), relative !== undefined);
      assert.equal(relativePath(folder, path), relative ?? path);
    });
  }
});
