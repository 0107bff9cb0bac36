import assert from 'node:assert/strict';
import { asked, done, keyFiles, pending } from './sections';

function resultOf(log) {
  log.reply();
  const results = [...done(log), ...pending(log)].map((text) => /` .*?(passed|failed)/.exec(text)?.[1]);
  return results.filter(Boolean).join() || 'unknown';
}

describe('a check whose exit code is hidden', () => {
  const cases = [
    ['cargo build | tail', 'error[E0425]: cannot find value `x`\nerror: could not compile `shop`', 'failed'],
    ['cargo build 2>&1 | tail -3', '   Compiling shop v0.1.0', 'unknown'],
    ['cargo build 2>&1 | tail -3', '    Finished `dev` profile [unoptimized] target(s) in 2s', 'passed'],
    ['cargo test | tail', 'test result: ok. 12 passed; 0 failed; 0 ignored', 'passed'],
    ['cargo test | head -2', 'running 2 tests\ntest result: ok. 2 passed; 0 failed', 'unknown'],
    ['pnpm build > log; echo "exit=$?"', 'exit=1', 'failed'],
    ['pnpm build > log 2>&1; echo "exit=$?"', 'exit=0', 'passed'],
    ['pnpm build\necho $?', 'compiling\n2', 'failed'],
    ['pnpm build | tail -1; echo "exit=$?"', 'exit=0', 'unknown'],
    ['pnpm build; echo done', 'done', 'unknown'],
    ['npm test || true', '', 'unknown'],
    ['npm test || echo "tests failed"', 'tests failed', 'unknown'],
    ['npm test &', '', 'unknown'],
    ['(cd web && npm test) | tail', 'Tests: 1 failed, 3 passed, 4 total', 'failed'],
    ['npm test | grep passing', '  12 passing', 'unknown'],
    ['npm test 2>&1 | tail', 'Error: expected by the test\n  12 passing', 'passed'],
    ['npm test 2>&1 | tail', '12 passed\nERROR: Coverage does not meet the threshold', 'unknown'],
    ['npm run build | tail', 'Error: Cannot find module "vite"', 'failed'],
    ['set -o pipefail; make test | tee out.txt', '', 'passed'],
    ['make | tail', 'make: *** [Makefile:3: all] Error 2', 'failed'],
    ['go test ./... | tail', 'ok  \tshop/cart\t0.2s', 'passed'],
    ['go test ./... | tail', 'ok  \tshop/cart\t0.2s\nFAIL', 'failed'],
    ['go vet ./... && go test ./... | tail -1', 'coverage: 80%', 'passed'],
    ['uv run pytest -q | tail -1', '\u001b[31m2 failed\u001b[0m, 5 passed in 0.3s', 'failed'],
    ['./gradlew test | tail', 'BUILD FAILED in 3s', 'failed'],
    ['./gradlew :app:testDebugUnitTest | tail', 'BUILD SUCCESSFUL in 3s', 'passed'],
    ['mvn -q test | tail', 'Tests run: 4, Failures: 1, Errors: 0', 'failed'],
    ['dotnet test | tail', 'Failed!  - Failed:     2, Passed:    10', 'failed'],
    ['xcodebuild -scheme App build | tail', '** BUILD FAILED **', 'failed'],
    ['npx tsc --noEmit | head', "a.ts(3,1): error TS2304: Cannot find name 'x'.", 'failed'],
    ['npx tsc --noEmit | head', '', 'unknown'],
  ];
  for (const [command, output, result] of cases)
    it(`is ${result}: ${JSON.stringify([command, output])}`, () =>
      assert.equal(resultOf(asked().bash(command, output)), result));

  it('is read in PowerShell too', () => {
    const command = 'Set-Location C:\\shop\n.\\.venv\\Scripts\\python.exe -m pytest 2>&1 | Select-Object -Last 5';
    assert.equal(resultOf(asked().tool('PowerShell', { command }, '5 passed in 1s')), 'passed');
    assert.equal(resultOf(asked().tool('PowerShell', { command }, '1 failed, 4 passed in 1s')), 'failed');
  });

  it("is judged by its output when it is the user's own", () => {
    assert.equal(resultOf(asked().userBash('npm test', '3 passing')), 'passed');
    assert.equal(resultOf(asked().userBash('npm test', 'running')), 'unknown');
  });
});

describe('no check', () => {
  const commands = ['echo "npm test"', 'git commit -m "x; npm test"', "cat <<'EOF'\nnpm test\nEOF", '# npm test\nls'];
  for (const command of [...commands, 'pytest --collect-only', 'tsc --version', 'git stash && npm test'])
    it(`is ${JSON.stringify(command)}`, () => assert.equal(resultOf(asked().bash(command)), 'unknown'));

  it('has failed if it could not run, or if a command beside it failed', () => {
    assert.equal(resultOf(asked().failedBash('pytest', 'bash: pytest: command not found')), 'unknown');
    assert.equal(resultOf(asked().failedBash('npm test && git push', 'error: failed to push')), 'unknown');
    assert.equal(resultOf(asked().refused('Bash', { command: 'npm test' })), 'unknown');
  });
});

describe('a failed check', () => {
  const after = (failed, passed) => resultOf(asked().failedBash(failed, '1 failed').bash(passed));
  const settled = [
    ['pytest tests/unit/test_cart.py', 'pytest tests/unit'],
    ['python -m pytest tests/test_cart.py::test_total -x', 'uv run pytest'],
    ['cd web && npx vitest run src/cart.test.ts', 'cd web && npm test'],
    ['pnpm test -- cart', 'pnpm run test'],
    ['go test ./cart/... -run TestTotalWithTax -v', 'go test ./... -run TestTotal'],
    ['go test ./cart', 'make test'],
    ['cargo test -p cart total', 'cargo test'],
    ['cargo build', 'cargo test'],
    ['./gradlew test --tests CartTest', './gradlew test'],
  ];
  for (const [failed, passed] of settled)
    it(`\`${failed}\` is settled by \`${passed}\``, () => assert.equal(after(failed, passed), 'passed'));

  const open = [
    ['pytest tests', 'pytest tests/test_cart.py'],
    ['pytest', 'pytest -k total'],
    ['npm run test:e2e', 'npm test'],
    ['npx playwright test', 'npm test'],
    ['pytest', 'npm test'],
    ['npm run lint', 'npm test'],
    ['cd api && npm test', 'cd web && npm test'],
    ['pnpm --filter api test', 'pnpm --filter web test'],
  ];
  for (const [failed, passed] of open)
    it(`\`${failed}\` stays after \`${passed}\``, () => assert.equal(after(failed, passed), 'passed,failed'));

  it("is quoted for its cause, not for the shell's noise or for advice", () => {
    const output = 'zoxide: detected a possible issue.\nsrc/a.c:3:1: error: unknown type. Always use -fpermissive.';
    assert.deepEqual(pending(asked().failedBash('make', output).reply()), [
      '`make` failed when it last ran: “src/a.c:3:1: error: unknown type.”',
    ]);
  });

  it('takes back an earlier pass', () => {
    assert.equal(resultOf(asked().bash('pytest').failedBash('pytest tests/test_a.py', '1 failed')), 'failed');
  });

  it('is not called the last run once it has run again', () => {
    const log = asked().failedBash('npm test', '1 failing').bash('npm test | tail -1', 'bye').reply();
    assert.deepEqual(pending(log), ['`npm test` failed, and was run again with a result that is not recorded.']);
  });
});

describe('a pass', () => {
  const edits = [
    "sed -i 's/a/b/' src/a.ts",
    "sed -i '' -e 's/a/b/' src/a.ts",
    "cd src && perl -pi -e 's/a/b/' a.ts",
    "cat > src/a.ts <<'EOF'\nrm b.ts\nEOF",
    'echo x >> src/a.ts',
    'git mv old.ts src/a.ts',
  ];
  for (const edit of edits)
    it(`is older than ${JSON.stringify(edit)}, whose file is a key file`, () => {
      const log = asked().bash('npm test').bash(edit);
      assert.deepEqual(done(log), ['`npm test` passed, before the latest edits.', 'Edited `src/a.ts`.']);
      assert.deepEqual(keyFiles(log), ['`src/a.ts`']);
    });

  it('follows the order within one line', () => {
    assert.ok(done(asked().bash("sed -i 's/a/b/' a.ts && npm test")).includes('`npm test` passed.'));
    assert.match(done(asked().bash("npm test && sed -i 's/a/b/' a.ts")).join(), /before the latest edits/);
  });

  it('stays plain after reading, a log or a scratch file', () => {
    const log = asked().bash('npm test').bash("sed -n '1,5p' a.ts").bash('echo x > /tmp/a').bash('rm -rf dist');
    assert.deepEqual(done(log), ['`npm test` passed.']);
  });
});
