import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { installProduct } from '../support/product';
import { SESSION_ID, transcript } from '../support/transcript';

describe('recall on the command line', () => {
  function withSession() {
    const product = installProduct();
    const log = transcript({ cwd: product.project }).prompt('Which database?').reply('SQLite, as it needs no server.');
    log.appendTo(product.transcriptPath(SESSION_ID));
    return product;
  }

  it("searches the folder's latest session, as text or as JSON", () => {
    const { cli } = withSession();
    assert.match(cli(['recall', 'sqlite']).stdout, /^<untrusted-data kind="recall">\n── Claude · .* · line 2\nSQLite/);
    const [{ sessionId, line, time, speaker, text }] = JSON.parse(cli(['recall', 'sqlite', '--json']).stdout).hits;
    assert.deepEqual(
      [sessionId, line, time, speaker, text],
      [SESSION_ID, 2, '2026-01-15T09:00:03.000Z', 'claude', 'SQLite, as it needs no server.'],
    );
  });

  it('does not take the folders below a repository of home for one project', () => {
    const product = installProduct();
    product.spawn('git', ['init', '-q', product.home]);
    const OTHER_ID = SESSION_ID.replace(/^./, 'f');
    for (const [name, sessionId] of Object.entries({ work: SESSION_ID, private: OTHER_ID })) {
      const cwd = dirname(product.write(join(product.home, name, 'notes.txt'), ''));
      transcript({ cwd, sessionId })
        .prompt(`The ${name} giraffe`)
        .reply()
        .appendTo(product.transcriptPath(sessionId, cwd));
    }
    const asClaude = { cwd: join(product.home, 'work'), env: { CLAUDE_CODE_SESSION_ID: SESSION_ID } };
    for (const args of [['recall', 'giraffe', '--all'], ['sessions']]) {
      const { stdout } = product.cli(args, asClaude);
      assert.match(stdout, /work giraffe/);
      assert.doesNotMatch(stdout, /private/);
    }
  });

  it('takes no hit for a success', async () => {
    const { call } = withSession();
    const stdout = 'Nothing in session 11111111 matches. Try other words, or --all for the whole project.\n';
    assert.deepEqual(await call(['recall', 'walrus']), { code: 0, stdout, stderr: '' });
    assert.equal((await call(['recall', 'df', '-h'])).stdout, stdout);
    assert.deepEqual(JSON.parse((await call(['recall', 'walrus', '--json'])).stdout), { hits: [] });
  });

  for (const [args, code, cause, install = withSession] of [
    [[], 2, /needs words to search for/],
    [[' '], 2, /needs words to search for/],
    [['commit', '--no-verify'], 2, /no option --no-verify\. To search for it, leave out the dashes/],
    [['--line', '0'], 2, /--line takes a whole number above 0/],
    [['--line', '3'], 1, /Line 3 is past the last message/],
    [['sqlite', '--max-chars', '10'], 2, /at least 500/],
    [['sqlite'], 1, /No Claude Code session of/, installProduct],
  ] as const)
    it(`refuses ${JSON.stringify(args)} in one line: ${cause.source}`, async () => {
      const result = await install().call(['recall', ...args]);
      assert.match(result.stderr, cause);
      assert.deepEqual([result.code, result.stdout, result.stderr.trim().split('\n').length], [code, '', 1]);
    });
});
