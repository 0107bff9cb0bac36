import assert from 'node:assert/strict';
import { assertEach, summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';

const TASK = 'Build an invoice exporter for the billing service.';
const begun = () => transcript().prompt(TASK).edit('src/export.ts').reply();
const after = (text) => summaryOf(begun().prompt(text).reply());

describe("the user's rules", () => {
  for (const rule of [
    'Never push to main.',
    'From now on, write the tests first.',
    'Ask for permission first.',
    'Write unit tests first.',
    'In this repo, never use npm.',
    "Also, don't push to main.",
    'One more thing: never push to main.',
    'If the schema has to change, ask me first.',
    'Use port 8080, never use 3000.',
    'En este repo, nunca uses npm.',
    'Neste projeto, não use npm.',
    'Nunca toques la carpeta vendor.',
    'Não altere o arquivo de configuração.',
    '메인 브랜치에 절대 푸시하지 마세요.',
    'mainには絶対にプッシュしないでください。',
  ])
    it(`hold "${rule}" word for word`, async () => assert.deepEqual((await after(rule)).rules, [`“${rule}”`]));

  for (const step of [
    'Write a failing test for that rental first.',
    'Write the login test first.',
    'Run the migration first.',
    "Ok, don't push, I'll look first.",
    'Solo explícame el error, no modifiques nada.',
    'In the signup form, ask for email first.',
    'Add a tooltip: Never use your old password.',
    'Add restart: always to the compose file.',
  ])
    it(`do not hold the one-off "${step}"`, async () => assert.deepEqual((await after(step)).rules, []));

  for (const report of [
    'It fails, always with the same error.',
    'It answers 500, always with an empty body.',
    'When I save the form, it hangs, never finishing.',
    'Problem: never got the confirmation mail.',
    'When I click save, always get a 500.',
    'When I open the app, always ask me to log in.',
    'In CI, always run out of memory.',
    'Checked the repo, no uses of lodash left.',
    'No, never saw that error.',
    'Yes, always on the second request.',
    'Funciona en local, nunca en el servidor.',
    'En producción, nunca funciona.',
    'Em produção, sempre retorna 500.',
  ])
    it(`do not hold the report "${report}"`, async () => assert.deepEqual((await after(report)).rules, []));

  it('hold a hard-wrapped sentence whole', async () => {
    const { decisions } = await after(
      'The staging database is shared, so please do not\nuse the admin account for it.',
    );
    assert.deepEqual(decisions, ['“The staging database is shared, so please do not use the admin account for it.”']);
  });

  it('hold a long one up to its condition, and name one that is too long to quote by its line', async () => {
    const rule = (words) =>
      `Always run ${'the slow migration check and '.repeat(words)}the seeds, but only on staging.`;
    assertEach((await after(rule(30))).rules, /^“Always run .* but only on staging\.”$/);
    assertEach((await after(rule(100))).rules, /too long to quote, on line 5 /);
  });

  it('hold one that was typed after a long log', async () => {
    const log = '2026-01-15 10:00:00 WARN never retry this request\n'.repeat(1100);
    assert.deepEqual((await after(`${log}\nNever log card numbers.`)).rules, ['“Never log card numbers.”']);
  });

  it('hold the items of a list whose lead-in makes them rules', async () => {
    assertEach(
      (await after('Never do any of these:\n- force-push\n- skip hooks')).rules,
      /these: force-push/,
      /these: skip hooks/,
    );
  });

  it('hold no ban that was only for the moment', async () => {
    const log = begun().prompt('Do not commit anything yet').reply().prompt('OK, you can commit now').reply();
    assert.deepEqual((await summaryOf(log)).decisions, []);
  });

  it('show the words that lifted a ban after it', async () => {
    const log = begun().prompt('Do not commit.').reply().prompt('OK, you can commit now').reply();
    assertEach((await summaryOf(log)).rules, /Do not commit/, /you can commit now/);
  });
});

describe('what is never a decision or the goal', () => {
  for (const [what, log] of Object.entries({
    'a pasted review': () =>
      begun().prompt(
        'Here is the review from our security team:\n\nNever use string concatenation in queries. We decided to use prepared statements instead.',
      ),
    'a marked paste': () =>
      begun().prompt('<pasted_content id="1">Rewrite the parser in Rust. Always use tabs.</pasted_content>'),
    'a lint warning': () => begun().prompt('src/a.ts\n  3:7  warning  Do not use var, use let instead  no-var'),
    'an e-mail': () => begun().prompt('From: ops@example.com\nSubject: Deploys\n\nPlease never deploy on Friday.'),
    "a subagent's report": () =>
      begun().tool('Agent', { description: 'Read the page' }, 'Key decisions:\n- We chose Redis because it is fast.'),
    'a request to go on': () => begun().prompt('Keep working on my previous prompt'),
    "Claude's narration": () => begun().prompt('go on').say('Let me create an install script because we need one.'),
    'a question in passing': () => begun().prompt('So, we need a paid licence.. no other way?'),
    "a program's event": () =>
      begun().prompt('<ci-monitor-event>Always fix the build.</ci-monitor-event>', { origin: { kind: 'human' } }),
  }))
    it(what, async () => {
      const { decisions, deadEnds, goal } = await summaryOf(log().reply());
      assert.deepEqual([decisions, deadEnds, goal], [[], [], TASK]);
    });
});

describe('a choice', () => {
  it('in words is quoted with its reason', async () => {
    assert.deepEqual((await after("Let's use SQLite for the queue. It needs no server.")).decisions, [
      "“Let's use SQLite for the queue. It needs no server.”",
    ]);
  });

  it("among Claude's options is listed with the option", async () => {
    const log = begun()
      .prompt('hm')
      .reply('Two ways:\n\n1. Stream the rows to disk\n2. Keep all rows in memory\n\nWhich one?')
      .prompt("let's do 2")
      .reply();
    assert.deepEqual((await summaryOf(log)).decisions, ["2. Keep all rows in memory → “let's do 2”"]);
  });

  it('by a yes is listed with the proposal, unless that only asks to go on', async () => {
    const answering = async (question) =>
      (await summaryOf(begun().prompt('hm').reply(question).prompt('yes').reply())).decisions;
    assertEach(
      await answering('Shall I move the tax rates into a config file?'),
      /tax rates into a config file\? → “yes”$/,
    );
    assert.deepEqual(await answering('Shall I commit the exporter and the tax rates?'), []);
  });

  it('in a dialog is listed with its question', async () => {
    const { decisions } = await summaryOf(
      begun().ask('Which format?', { 'CSV (Recommended)': 'Opens anywhere', XLSX: '' }, 'CSV (Recommended)'),
    );
    assert.deepEqual(decisions, ['Which format? → CSV: Opens anywhere']);
  });

  it("of Claude's is marked as Claude's, and needs its reason", async () => {
    const text =
      "I'll use a cursor for the invoice query because the table is large. I'll use tabs. Streaming doesn't work with gzip because the size is needed first.";
    const { markdown, decisions } = await summaryOf(begun().prompt('go on').reply(text));
    assert.equal(decisions.length, 1);
    assert.match(
      markdown,
      /\[Claude\] I'll use a cursor[^]*Do not repeat:\*\*\n {2}- \[Claude\] Streaming doesn't work/,
    );
  });
});

describe('the goal', () => {
  const goalAfter = async (log) => (await summaryOf(log.reply())).goal;

  it('is the latest request that stands alone', async () => {
    assert.equal(
      await goalAfter(begun().prompt('Write a script that resizes product photos.')),
      'Write a script that resizes product photos.',
    );
  });

  it('joins a request that leans on it', async () => {
    assert.equal(
      await goalAfter(begun().prompt('Make it use semicolons too').edit('src/export.ts')),
      `${TASK} Latest request: “Make it use semicolons too”`,
    );
  });

  it('is what was given to /goal', async () => {
    assert.equal(
      await goalAfter(
        begun().prompt('<command-name>/goal</command-name>\n<command-args>make the tests pass</command-args>'),
      ),
      'make the tests pass',
    );
  });

  it("is an approved plan's title", async () => {
    assert.equal(
      await goalAfter(begun().tool('ExitPlanMode', { plan: '# Plan: Split the exporter\n\nText.' })),
      'Split the exporter',
    );
  });
});
