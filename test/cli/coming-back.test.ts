import assert from 'node:assert/strict';
import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { installProduct } from '../support/product';
import { commitAll, git } from '../support/repository';
import { transcript } from '../support/transcript';

const HOUR = 60 * 60 * 1000;
const idOf = (start: string) => `${start.padEnd(8, '0')}-2222-4333-8444-555555555555`;

describe('coming back on the command line', () => {
  let product;
  beforeEach(() => void (product = installProduct()));

  function begin(start, hoursAgo, build, cwd = product.project) {
    const sessionId = idOf(start);
    const log = transcript({ cwd, sessionId }).at(Date.now() - hoursAgo * HOUR);
    return build(log).appendTo(product.transcriptPath(sessionId, cwd));
  }
  const out = async (args, options = {}) => (await product.call(args, options)).stdout;

  it("sessions lists the project's by their last message, from any of its folders", async () => {
    const sub = join(commitAll(product.project), 'api');
    product.write('api/index.ts', '');
    begin('ab1', 2, (log) =>
      log.prompt('Build the invoice export.').title('Invoices').reply('Next step: add the totals.'),
    );
    begin('ab2', 30, (log) => log.prompt('Fix the login check in the API.', { gitBranch: 'login' }), sub);
    begin('ab3', 0, (log) => log.prompt('<command-name>/clear</command-name>'));
    begin('cd1', 1, (log) => log.prompt('Another project.'), product.root);
    const entry = { pid: process.pid, sessionId: idOf('ab1'), cwd: product.project };
    product.write(join(product.configDir, 'sessions', `${process.pid}.json`), JSON.stringify(entry));

    const { sessions } = JSON.parse(await out(['sessions', '--json'], { cwd: sub }));
    assert.deepEqual(
      sessions.map(({ sessionId, title, branch, isLive, goal }) => [sessionId, title, branch, isLive, goal]),
      [
        [idOf('ab1'), 'Invoices', 'main', true, 'Build the invoice export.'],
        [idOf('ab2'), 'Fix the login check in the API.', 'login', false, 'Fix the login check in the API.'],
      ],
    );
    assert.match(sessions[0].next, /add the totals/);
    assert.equal(Math.round((Date.now() - Date.parse(sessions[1].time)) / HOUR), 30);
    assert.match(
      await out(['sessions']),
      /^ab100000 {2}🟢 Invoices\n +live · project · main[^]*1 day ago · project\/api · login/,
    );
    assert.match(await out(['sessions', '--limit', '1']), /There are older ones/);
  });

  it('sessions says so when there is none', async () => {
    assert.match(await out(['sessions']), /no Claude Code session/);
    assert.deepEqual(JSON.parse(await out(['sessions', '--json'])).sessions, []);
  });

  it('takes the start of an id, and lists those that an ambiguous one fits', async () => {
    begin('ab1', 2, (log) => log.prompt('Build it.').title('Invoices').reply());
    begin('ab2', 1, (log) => log.prompt('Fix it.').title('Login').reply());
    assert.equal(JSON.parse(await out(['status', 'AB1', '--json'])).sessionId, idOf('ab1'));
    const { code, stderr } = await product.call(['handoff', 'ab']);
    assert.equal(code, 1);
    assert.match(stderr, /^context-guard: 2 sessions .*ab100000-\S+ “Invoices”, ab200000-\S+ “Login”\n$/);
    assert.match((await product.call(['summary', 'ff'])).stderr, /There is no session ff/);
    assert.deepEqual(product.snapshots(), []);
  });

  it('handoff saves a snapshot, and says what changed since the last message', async () => {
    const then = new Date(Date.now() - 21 * HOUR);
    for (const name of ['same', 'changed', 'gone']) utimesSync(product.write(`${name}.ts`, ''), then, then);
    commitAll(product.project);
    begin('ab1', 20, (log) =>
      log.prompt('Build the export.').edit('same.ts').edit('changed.ts').edit('gone.ts').reply(),
    );
    assert.doesNotMatch(await out(['handoff']), /another branch|Commits|written to|not there/);

    git(product.project, 'switch', '-qc', 'tax');
    product.write('changed.ts', 'new');
    rmSync(join(product.project, 'gone.ts'));
    git(product.project, 'commit', '-qam', 'Add the tax column');
    const text = await out(['handoff']);
    assert.match(text, /on the branch `main`[^]*now on another branch, `tax`/);
    assert.match(text, /did not have then: 1\. The newest: “\w+ Add the tax column”/);
    assert.match(text, /written to since: `changed\.ts`\.\n.*not there now: `gone\.ts`\./);
    assert.equal(product.snapshots().length, 2);
  });

  it('status advises starting fresh after a pause', async () => {
    begin('ab1', 2, (log) => log.prompt('Build it.').reply().prompt('Go on').usage(150_000).cachedReply('1h'));
    assert.match(await out(['status']), /cache has expired.*150k[^]*context-guard handoff ab100000/);
    const { cache } = JSON.parse(await out(['status', '--json']));
    assert.equal(Math.round((Date.now() - Date.parse(cache.expiresAt)) / HOUR), 1);
  });
});
