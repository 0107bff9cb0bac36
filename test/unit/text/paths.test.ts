import assert from 'node:assert/strict';
import { baseName, comparablePath, isSamePath, isWithin, normalPath, relativePath } from '../../../src/text/paths';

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

  it('are the same however a letter is spelled, and with a slash at the end', () => {
    assert.ok(isSamePath('/Users/José/한글/', '/Users/José/한글'.normalize('NFD')));
    assert.ok(!isSamePath('/Users/José', '/Users/Jose'));
  });

  it('ignore letter case on macOS and on the disks of Windows, and nowhere else', () => {
    const ignoresCase = ([folder, platform]) =>
      comparablePath(`${folder}/Shop`, platform) === comparablePath(`${folder}/shop`, platform);
    const ignoring = [
      ['/Users', 'darwin'],
      ['c:\\work', 'linux'],
      ['\\\\host\\share', 'win32'],
      ['/mnt/c', 'linux'],
    ];
    const minding = [
      ['/home', 'linux'],
      ['/mnt/code', 'linux'],
      ['\\\\wsl.localhost\\Debian', 'win32'],
    ];
    assert.deepEqual([...ignoring, ...minding].filter(ignoresCase), ignoring);
  });

  const cases = [
    ['/shop', '/shop/src/a.ts', 'src/a.ts'],
    ['/shop/', '/shop/a.ts', 'a.ts'],
    ['/shop', '/shop', '.'],
    ['/', '/a.ts', 'a.ts'],
    ['c:\\Shop', 'C:\\shop\\Src\\a.ts', 'Src/a.ts'],
    ['/shop', '/shop-old/a.ts', undefined],
    ['C:\\', 'c:\\a.ts', 'a.ts'],
    ['/café/한글'.normalize('NFD'), '/café/한글/src/a.ts', 'src/a.ts'],
    ['/café/한글', `${'/café/한글'.normalize('NFD')}/a.ts`, 'a.ts'],
    ['/cafe', '/café/a.ts'.normalize('NFD'), undefined],
  ];
  for (const [folder, path, relative] of cases) {
    it(`place ${path} ${relative ? 'in' : 'outside'} ${folder}`, () => {
      assert.equal(isWithin(folder, path), relative !== undefined);
      assert.equal(relativePath(folder, path), relative ?? path);
    });
  }
});
