import assert from 'node:assert/strict';
import { asked, deadEnds, done, pending } from './sections';

describe('a check that ran in the wrong folder', () => {
  const failing = (log) => pending(log.reply()).length;

  for (const [command, output] of [
    ['pytest tests/cart', 'ERROR: file or directory not found: tests/cart'],
    ['cargo test', 'error: could not find `Cargo.toml` in `/project/site` or any parent directory'],
    ['go test ./cart/...', 'lstat ./cart/: no such file or directory\nFAIL\t./cart/... [setup failed]'],
  ])
    it(`is settled when ${command} passes in another`, () =>
      assert.equal(failing(asked().failedBash(`cd site && ${command}`, output).bash(`cd server && ${command}`)), 0));

  it('is not one whose tests ran and failed', () => {
    const output = "ENOENT: no such file or directory, open 'prices.json'\nTests: 1 failed, 4 passed";
    assert.equal(failing(asked().failedBash('cd site && npm test', output).bash('cd server && npm test')), 1);
  });
});

describe('a delivery that was taken back', () => {
  const RELEASE = 'gh release create v2.1.0';
  const pushed = () => asked().bash('git push origin v2.1.0', 'To example.com:shop\n * [new tag]   v2.1.0 -> v2.1.0');

  it('moves from Done to Do not repeat, if it was published', () => {
    for (const [make, undo] of [
      [RELEASE, 'gh release delete v2.1.0 -y'],
      ['npm publish', 'npm unpublish shop@2.1.0'],
    ]) {
      const log = asked().bash(make).bash(undo);
      assert.deepEqual([done(log), deadEnds(log)], [[], [`\`${make}\` was taken back with \`${undo}\`.`]]);
    }
  });

  it('is no dead end if it was made again', () => {
    const log = asked().bash(RELEASE).bash('gh release delete v2.1.0').bash(RELEASE);
    assert.deepEqual([done(log).length, deadEnds(log)], [1, []]);
  });

  it('leaves Done, if it was a pushed tag or a pull request', () => {
    assert.deepEqual(done(pushed().bash('git push origin :v2.1.0', 'To example.com:shop\n - [deleted]   v2.1.0')), []);
    assert.deepEqual(done(asked().bash('gh pr create', 'https://example.com/shop/pull/12').bash('gh pr close 12')), []);
  });

  it('is not one whose removal failed, or named another', () => {
    assert.equal(done(asked().bash(RELEASE).failedBash('gh release delete v2.1.0', 'HTTP 403')).length, 1);
    assert.equal(done(asked().bash(RELEASE).bash('gh release delete v2.0.0')).length, 1);
    assert.equal(
      done(asked().bash('gh pr create', 'https://example.com/shop/pull/12').bash('gh pr close 2')).length,
      1,
    );
  });
});
