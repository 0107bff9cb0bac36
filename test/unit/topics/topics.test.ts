import assert from 'node:assert/strict';
import { TopicTracker } from '../../../src/topics/tracker';
import { transcript } from '../../support/transcript';

const LOGIN = 'Fix the login bug where the password is rejected';
const EXPORT = 'Write a CSV export for invoices';
const QUESTION = 'How do I rotate nginx logs?';
const STATE = '## Session state\n- **Goal:** Fix the login password check.\n- **Key files:** src/auth.ts';

const loginWork = (session = transcript(), prompt = LOGIN) =>
  session.prompt(prompt).read('src/auth.ts').edit('src/auth.ts').bash('npm test', 'ok').reply();
const exportWork = (session, prompt = EXPORT) => session.prompt(prompt).write('src/billing/csv.ts').reply();

function verdict(session) {
  const { topics, changes } = session.foldInto(new TopicTracker());
  return { topics: topics.length, changes: changes.map(({ text }) => text) };
}
const ONE_TOPIC = { topics: 1, changes: [] };

describe('TopicTracker', () => {
  it('opens the first topic at the first prompt, with its place', () => {
    const [topic] = transcript().prompt(LOGIN).foldInto(new TopicTracker()).topics;
    assert.deepEqual([topic.text, topic.at.line], [LOGIN, 1]);
  });

  const newTasks = [
    [LOGIN, EXPORT],
    [LOGIN, 'Now something different: write a CSV export for invoices'],
    [LOGIN, 'The invoice totals are rounded to whole euros'],
    [LOGIN, 'I noticed that the invoice totals are rounded to whole euros'],
    [LOGIN, 'Write a CSV export for invoices and add tests for it'],
    [LOGIN, `Thanks, that works. ${EXPORT}`],
    [LOGIN, "Now let's do the invoice export"],
    [LOGIN, 'Now I want to work on the invoice CSV export instead'],
    ['Arregla el error de inicio de sesión', 'Otra cosa: escribe una exportación CSV de las facturas'],
    ['Arregla el error de inicio de sesión', 'Ahora necesito exportar las facturas a CSV'],
    ['Corrija o erro de senha no login', 'Crie uma exportação CSV das faturas'],
    ['로그인 비밀번호 버그를 고쳐줘', '청구서를 CSV로 내보내는 기능을 만들어줘'],
    ['ログインのパスワード検証を直して', '請求書のCSVエクスポートを作って'],
    ['Behebe den Passwortfehler beim Anmelden', 'Schreibe einen CSV-Export für Rechnungen'],
  ];
  for (const [first, second] of newTasks) {
    it(`sees a change in "${second}"`, () => {
      const session = exportWork(loginWork(transcript(), first), second);
      assert.deepEqual(verdict(session), { topics: 2, changes: [second] });
    });
  }

  const nextSteps = [
    ['now add tests for it', 'test/expiry.test.ts'],
    ['Add unit tests for expired tokens', 'test/expiry.test.ts'],
    ['Add rate limiting to the login endpoint', 'src/limiter.ts'],
    ['Handle expired tokens gracefully', 'src/auth.ts'],
    ['Cover expired tokens and locked accounts', 'test/auth.test.ts'],
    ['Do the same for the signup page', 'src/signup.ts'],
    ['No, use bcrypt hashing instead', 'src/hash.ts'],
    ['Explain local setup and Docker usage for newcomers', 'README.md'],
    ['Create a README with setup steps and screenshots', 'docs/setup.md'],
    ['Ignore the coverage folder and editor swap files', '.gitignore'],
    ['Try the approach from https://example.com/blog/argon-hashing-guide', 'src/hash.ts'],
    ["Module not found: Can't resolve 'date-fns' in the header component", 'src/header.ts'],
    ['Address the review comments from Alice and Copilot', 'src/hash.ts'],
    ['Add a changelog entry', 'CHANGELOG.md'],
    ['Bump the version and tag a release', 'package.json'],
    ['Fix the lint warnings and format everything', 'src/other.ts'],
    ['TypeError: cart is undefined\n    at total (src/basket.ts:12:5)', 'src/basket.ts'],
    ['Ahora añade pruebas para los tokens caducados', 'test/expiry.test.ts'],
  ];
  for (const [prompt, path] of nextSteps) {
    it(`stays on the topic for ${JSON.stringify(prompt)}`, () => {
      assert.deepEqual(verdict(loginWork().prompt(prompt).edit(path).reply()), ONE_TOPIC);
    });
  }

  it('stays on the topic when the person takes up what Claude suggested', () => {
    const session = loginWork().prompt('what next?').reply('Sessions never expire: a Redis store would let them.');
    session.prompt('Set up the Redis store').write('src/redis.ts').reply();
    assert.deepEqual(verdict(session), ONE_TOPIC);
  });

  it('takes a standing rule for no topic', () => {
    const session = loginWork().prompt('Please never use default exports or semicolons').reply('Understood.');
    assert.deepEqual(verdict(session), ONE_TOPIC);
  });

  it('counts two unrelated questions as two topics and no change', () => {
    const session = transcript().prompt('What is a monad in Haskell?').reply('A way to chain computations.');
    session.prompt(QUESTION).reply('With logrotate.');
    assert.deepEqual(verdict(session), { topics: 2, changes: [] });
  });

  it('makes a question in passing a change only once files are edited for it', () => {
    const session = loginWork().prompt(QUESTION).reply('With logrotate.');
    assert.deepEqual(verdict(session), { topics: 2, changes: [] });
    session.prompt('Set up logrotate for nginx').write('ops/logrotate.conf').reply();
    assert.deepEqual(verdict(session), { topics: 2, changes: [QUESTION] });
  });

  it('keeps a question in passing a topic when the work goes on', () => {
    const session = loginWork().prompt(QUESTION).reply('With logrotate.');
    assert.deepEqual(verdict(session.prompt('ok, continue').edit('src/auth.ts').reply()), { topics: 2, changes: [] });
  });

  it('lays a change that was planned and talked over at the prompt that asked for it', () => {
    const session = loginWork().prompt(EXPORT).write('/home/me/.claude/plans/export.md').reply('Commas or tabs?');
    session.prompt('Which would you pick?').reply('Commas.');
    assert.deepEqual(verdict(exportWork(session, 'yes, go ahead')), { topics: 2, changes: [EXPORT] });
  });

  for (const question of [
    'How do I install gh',
    'did the nightly backup finish?',
    'wow, quite a surprise there',
    'Can you spawn a fresh subagent to review everything?',
  ]) {
    it(`takes "${question}" for no topic`, () => {
      assert.deepEqual(verdict(loginWork().prompt(question).calls(6).reply()), ONE_TOPIC);
    });
  }

  it('takes the first edits for the outcome of an investigation', () => {
    const session = transcript().prompt('Why is the checkout slow?').calls(8).reply('Each row runs a query.');
    session.prompt('Batch the query with a dataloader').write('src/loader.ts').reply();
    assert.deepEqual(verdict(session), ONE_TOPIC);
  });

  it('does not give the running work to a message that was typed meanwhile', () => {
    const session = loginWork().prompt('continue').queued('Please prefer tabs over spaces').write('src/lockout.ts');
    assert.deepEqual(verdict(session.reply()), ONE_TOPIC);
  });

  it('counts the work that went on after a compaction as a topic', () => {
    const session = transcript().compaction({ summary: LOGIN }).edit('src/auth.ts').reply();
    assert.deepEqual(verdict(exportWork(session)), { topics: 2, changes: [EXPORT] });
  });

  it('keeps a change when a summary of it is pasted', () => {
    const session = exportWork(loginWork()).prompt(`/compact ${STATE}\n- **Done:** ${EXPORT}`).reply();
    assert.deepEqual(verdict(session), { topics: 2, changes: [EXPORT] });
  });

  it('does not count a return to an earlier topic', () => {
    const session = loginWork(exportWork(loginWork()), 'Back to the login: trim the password first');
    assert.deepEqual(verdict(session), { topics: 2, changes: [EXPORT] });
  });

  it('counts an announced topic in the same file, but not as a change', () => {
    const session = loginWork().prompt('New task: draw a dark sidebar').edit('src/auth.ts').reply();
    assert.deepEqual(verdict(session), { topics: 2, changes: [] });
  });

  it('is not misled by files that every task touches', () => {
    const session = loginWork().prompt('ok').read('package.json').read('src/auth/index.ts').reply();
    session.prompt(EXPORT).read('package.json').edit('src/billing/index.ts').reply();
    assert.deepEqual(verdict(session).changes, [EXPORT]);
  });

  it('sees a change in a project that lies in a folder named test, and in code named like a note', () => {
    const session = loginWork(transcript({ cwd: '/home/me/test/shop' }));
    assert.deepEqual(verdict(session.prompt(EXPORT).write('src/todo.ts').reply()).changes, [EXPORT]);
  });

  it('lets the first real request name the topic after a greeting and a look around', () => {
    const session = transcript().prompt('hi').reply('Hello!').prompt('Explore the codebase').calls(8).reply();
    assert.deepEqual(verdict(loginWork(session)), ONE_TOPIC);
  });

  it('gives no verdict in the middle of a turn', () => {
    const session = loginWork().prompt('Handle expired tokens gracefully').read('src/clock.ts').say('Looking on.');
    assert.deepEqual(verdict(session), ONE_TOPIC);
    assert.deepEqual(verdict(session.edit('src/auth.ts').reply()), ONE_TOPIC);
  });

  it('takes the person at their word before the turn has ended, and counts it once', () => {
    const prompt = `Different topic: ${EXPORT}`;
    const session = loginWork().prompt(prompt);
    assert.deepEqual(verdict(session), { topics: 2, changes: [prompt] });
    assert.deepEqual(verdict(session.write('src/csv.ts').reply()), { topics: 2, changes: [prompt] });
  });

  const announcements = [
    'OK, new task:',
    'Thanks. Switching gears -',
    'Cambiando de tema,',
    'Outro assunto:',
    '이제 다른 작업인데',
    '別件ですが、',
  ];
  for (const words of announcements) {
    it(`hears a new task in "${words}"`, () => {
      assert.equal(verdict(loginWork().prompt(`${words} ${EXPORT}`)).changes.length, 1);
    });
  }

  for (const prompt of ['When someone adds a new task, show a toast', 'Al crear una nueva tarea, muestra un aviso']) {
    it(`hears no announcement in "${prompt}"`, () => assert.deepEqual(verdict(loginWork().prompt(prompt)), ONE_TOPIC));
  }

  it('counts a prompt that was interrupted and sent again once', () => {
    assert.deepEqual(verdict(exportWork(loginWork().prompt(EXPORT).interrupt())), { topics: 2, changes: [EXPORT] });
  });

  it('judges the last turn of a transcript that records no turn ends', () => {
    const session = transcript().prompt(LOGIN).edit('src/auth.ts').say('Fixed.');
    assert.deepEqual(verdict(session.prompt(EXPORT).write('src/csv.ts').say('Written.')).changes, [EXPORT]);
  });

  it('sees no change in a new task right after a compaction', () => {
    assert.deepEqual(verdict(exportWork(transcript().compaction({ summary: LOGIN }))), ONE_TOPIC);
  });

  it("knows the work in Claude's summary as the current topic", () => {
    const session = transcript().compaction({ summary: LOGIN }).prompt('continue').edit('src/a.ts').reply();
    assert.deepEqual(verdict(loginWork(session)), ONE_TOPIC);
  });

  it('takes neither a hand-off nor a mis-sent /compact for a topic', () => {
    assert.equal(verdict(transcript().prompt(STATE).reply()).topics, 0);
    assert.deepEqual(verdict(exportWork(transcript()).prompt(`/compact ${STATE}`).reply()), ONE_TOPIC);
  });

  it('counts every topic of a session that has more than it remembers', () => {
    const session = transcript();
    for (let nth = 0; nth < 60; nth++) session.prompt(`Build a${nth} b${nth}`).write(`c${nth}.ts`).reply();
    assert.equal(verdict(session).topics, 60);
  });
});
