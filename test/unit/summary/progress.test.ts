import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { assertEach, doneOf, markdownOf, pendingOf, summaryOf } from './summaries';

const GOAL = 'Build an invoice exporter for the billing service.';
const working = () => transcript().prompt(GOAL);

describe('the goal', () => {
  for (const text of [
    'continue',
    'yes',
    'now commit and push',
    'saved, please commit it',
    'Never push to main.',
    'TypeError: rows is not iterable\n    at run (export.js:3:1)',
    'This error only shows on the replica.',
    "Wasn't the gateway on port 8080?",
  ])
    it(`outlasts ${JSON.stringify(text)}`, () => assert.equal(summaryOf(working().reply().prompt(text)).goal, GOAL));

  it('is the latest request that starts a task, answered or not', () => {
    const log = working().reply().prompt('Thanks. Add a dark theme to the settings page. It is for the night shift.');
    assert.equal(summaryOf(log).goal, 'Add a dark theme to the settings page.');
  });

  const built = () => working().edit('src/export.ts').reply('The exporter writes invoices as CSV.');

  for (const text of [
    'Add a test for the exporter.',
    'Rename cleanup to dispose',
    'Change the invoice CSV header.',
    'The exporter crashes on empty invoices.',
    'Actualiza también el README.',
    'README도 업데이트해줘.',
  ])
    it(`outlasts the side request ${text}`, () => assert.equal(summaryOf(built().prompt(text)).goal, GOAL));

  for (const text of [
    'Build an invoice importer for the billing service.',
    'Write tests for the payment webhook handler.',
    'Update the Kubernetes ingress to use TLS.',
    'The signup page crashes on Safari.',
    'https://example.com/shop/issues/12',
  ])
    it(`gives way to ${text}`, () => assert.equal(summaryOf(built().prompt(text)).goal, text));

  it('gives way to the first change after an explanation', () => {
    const log = transcript().prompt('Explain the invoice navigation links.').reply('The links list every invoice.');
    const change = 'Replace the navigation links with one invoice menu.';
    assert.equal(summaryOf(log.prompt(change)).goal, change);
  });

  it('leaves out the words that announce it', () => {
    assert.equal(summaryOf(built().prompt('New task: fix the date picker.')).goal, 'Fix the date picker.');
  });

  it('is the title of an approved plan', () => {
    assert.equal(
      summaryOf(working().tool('ExitPlanMode', { plan: '# Plan: Stream the export\n\n1. Add a cursor' })).goal,
      'Stream the export',
    );
  });

  it('is unknown before the first prompt', () => assert.equal(summaryOf(transcript().reply('Hello.')).goal, null));
});

describe('Done', () => {
  it('holds a check that passed last, a commit and a pull request', () => {
    const log = working()
      .failedBash('npm test', '2 failed')
      .bash('npm test', '14 passed')
      .bash('git commit -m "Add exporter"', '[main 1a2b3c4] Add exporter')
      .bash('gh pr create', 'https://example.com/shop/pull/7');
    assertEach(doneOf(log.reply()), /`npm test` \(tests: 14\) passed\.$/, /1a2b3c4 Add exporter/, /pull\/7/);
  });

  it("does not take Claude's word for it", () => {
    assert.deepEqual(doneOf(working().reply('All tests pass and the exporter is committed.')), []);
    assert.deepEqual(doneOf(working().edit('a.ts').reply('Added the invoice cursor and all tests pass.')), []);
  });

  it('takes an edit from Pending once a check has passed after it', () => {
    const log = working().edit('a.ts').reply('Moved the cursor cleanup into the stream finaliser.');
    assert.deepEqual(doneOf(log), []);
    assertEach(pendingOf(log), /^Not yet tested or committed: Moved the cursor cleanup.* \(`a.ts`\)$/);
    log.prompt('run the tests').bash('npm test', 'ok').reply();
    assertEach(doneOf(log), /^Moved the cursor cleanup/, /`npm test` passed/);
    assert.deepEqual(pendingOf(log), []);
  });

  it('does not quote a choice, which may be reversed', () => {
    const log = working()
      .reply()
      .prompt('Use Redis for the invoice queue.')
      .edit('a.ts')
      .bash('npm test', 'ok')
      .reply();
    assert.doesNotMatch(JSON.stringify([doneOf(log), summaryOf(log).keyFiles]), /Redis/);
  });

  it('holds neither a commit nor an edit that failed', () => {
    const log = working()
      .failedBash('git commit -m "Add"', 'hook failed')
      .tool('Edit', { file_path: '/project/a.ts' }, 'String not found', { isError: true });
    assert.deepEqual(doneOf(log.reply()), []);
  });

  it('says that a check is older than the last edit', () => {
    assert.match(doneOf(working().bash('npm test', 'ok').edit('a.ts').reply())[0], /before the latest edits/);
  });

  it('says what was wrong and what was changed', () => {
    const log = working()
      .say('The problem is that the cursor closes before the last batch arrives.')
      .edit('a.ts')
      .bash('npm test', 'ok')
      .reply('Moved the cursor cleanup into the stream finaliser.');
    assertEach(doneOf(log), /^The problem is that the cursor closes.* Moved the cursor cleanup/, /passed/);
  });
});

describe('Pending', () => {
  it('holds a test that failed last, even behind a pipe', () => {
    const log = working().bash('npm test', '14 passed').bash('npm test | tail', 'FAIL tax.test.ts\n1 failed').reply();
    assertEach(pendingOf(log), /`npm test` failed when it last ran: FAIL tax/);
    assert.deepEqual(doneOf(log), []);
  });

  it('drops a failed check once it has passed on more folders', () => {
    const log = working().failedBash('ruff check app scripts', 'Found 3 errors.');
    assert.deepEqual(pendingOf(log.bash('ruff check app tests scripts', 'ok').reply()), []);
  });

  it('holds the request that is still being answered', () => {
    assertEach(pendingOf(working().bash('ls')), /^Finish answering: “Build an invoice exporter/);
    assert.deepEqual(pendingOf(working().reply()), []);
  });

  it('follows a to-do list', () => {
    const todos = Object.entries({ Parse: 'completed', Format: 'in_progress', Upload: 'pending' }).map(
      ([content, status]) => ({ content, status }),
    );
    const log = working().tool('TodoWrite', { todos }).reply();
    assert.deepEqual([doneOf(log), pendingOf(log)], [['Parse'], ['Format', 'Upload']]);
  });

  it('follows the task tools', () => {
    const log = working();
    ['Parse', 'Format', 'Upload'].forEach((subject, id) => log.tool('TaskCreate', { subject }, `Task #${id} created`));
    log.tool('TaskUpdate', { taskId: '0', status: 'completed' }).tool('TaskUpdate', { taskId: '1', status: 'deleted' });
    assert.deepEqual([doneOf(log.reply()), pendingOf(log)], [['Parse'], ['Upload']]);
  });

  it("follows a plan's steps until their files are edited", () => {
    const log = working().tool('ExitPlanMode', {
      plan: '# Export\n\n1. Add a cursor to db.ts\n2. Stream rows in csv.ts',
    });
    assert.deepEqual(pendingOf(log.edit('src/db.ts')), ['Stream rows in csv.ts']);
  });

  it("follows Claude's next steps and its open question", () => {
    const log = working().reply(
      'Next steps:\n1. Add paging\n2. Write the manual\n\nShould refunds appear as negative rows?',
    );
    assertEach(pendingOf(log), /^Add paging/, /^Write the manual/, /Claude asked.*refunds/);
  });

  it('holds a diagnosis until something is edited', () => {
    const log = working().reply('The root cause is that the cursor closes before the last batch arrives.');
    assertEach(pendingOf(log), /^Diagnosed.*cursor closes/);
    assert.deepEqual(pendingOf(log.prompt('ok').edit('a.ts').reply()), []);
  });
});

describe('Key files', () => {
  const filesOf = (log) => summaryOf(log).keyFiles.map(({ path, why }) => `${path}: ${why}`);

  it('put edited before read, relative to the project, without scratch files', () => {
    const log = transcript()
      .prompt('go on')
      .edit('src/a.ts')
      .edit('src/b.ts')
      .edit('src/b.ts')
      .read('README.md')
      .write('/tmp/try.js');
    assert.deepEqual(filesOf(log), ['src/b.ts: edited 2 times', 'src/a.ts: edited once', 'README.md: read once']);
  });

  it('are relative on Windows too', () => {
    assert.deepEqual(filesOf(transcript({ cwd: 'C:\\shop' }).prompt('go on').edit('c:\\shop\\src\\a.ts')), [
      'src/a.ts: edited once',
    ]);
  });

  for (const [source, why, log] of [
    [
      "Claude's purpose",
      'Escape quotes in the CSV cells.',
      working().say('Let me escape quotes in the CSV cells.').edit('a.ts'),
    ],
    [
      'its closing report',
      'streams rows in batches',
      working().edit('a.ts').reply('- **`a.ts`**: streams rows in batches'),
    ],
    [
      'the next commit',
      'edited for “Escape CSV quotes”',
      transcript().prompt('go on').edit('a.ts').bash('git commit', '[main 1a2b3c4] Escape CSV quotes'),
    ],
    ['the request', `edited for “${GOAL}”`, working().edit('a.ts')],
    ['what was declared', 'edited to add `quoteCell`', working().edit('a.ts', '', 'export function quoteCell() {}')],
  ] as const)
    it(`say why from ${source}`, () => assert.deepEqual(filesOf(log), [`a.ts: ${why}`]));

  it('never give one reason twice', () => {
    const log = working().edit('a.ts').edit('b.ts').edit('c.ts').bash('git commit', '[main 1a2b3c4] Escape CSV quotes');
    assertEach(filesOf(log), /invoice exporter/, /Escape CSV quotes/, /edited once/);
  });
});

describe('a rewind', () => {
  it('takes the abandoned work out of every section', () => {
    const before = () => working().edit('kept.ts').reply('Added the invoice cursor to the exporter.');
    const abandoned = before()
      .prompt('Add a Kafka consumer for refunds. Never retry a refund.')
      .tool('TodoWrite', { todos: [{ content: 'Kafka topic', status: 'pending' }] })
      .say("I'll use Avro instead of JSON for Kafka because schemas evolve.")
      .edit('kafka.ts')
      .failedBash('kcat -L', 'kcat: command not found')
      .refused('Bash', { command: 'docker pull kafka' }, 'No containers here.')
      .bash('git commit', '[main 1a2b3c4] Add Kafka')
      .failedBash('npm test', 'kafka: 1 failed')
      .reply('Next steps:\n1. Tune Kafka');
    assert.ok(Object.values(summaryOf(abandoned)).every((section) => /kafka/i.test(JSON.stringify(section))));
    assert.equal(
      markdownOf(abandoned.rewind().prompt('thanks').reply()),
      markdownOf(before().prompt('thanks').reply()),
    );
  });

  it('brings back a dead end that was cleared in the abandoned turn, until the command works again', () => {
    const rewound = () =>
      working()
        .failedBash('kcat -L', 'kcat: command not found')
        .reply()
        .prompt('Try it now.')
        .bash('kcat -L', '1 broker')
        .reply()
        .rewind()
        .prompt('Try it once more.');
    assert.equal(summaryOf(rewound()).doNotRepeat.length, 1);
    assert.deepEqual(summaryOf(rewound().bash('kcat -L', '1 broker')).doNotRepeat, []);
  });
});
