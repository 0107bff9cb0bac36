import assert from 'node:assert/strict';
import { sectionsOf } from '../../../src/facts/facts';
import { asked, done, factsOf, pending, textsOf } from './sections';

const REQUEST = 'Unfinished request: “Fix the cart total”';
const BEGUN = 'Unfinished request, perhaps partly done: “Fix the cart total”';
const STEPS = 'Fixed.\n\n## Next steps\n\n1. Add tests\n2. Update the docs\n3. Deploy\n\nThat is all.';
const NEXT = ['Next: “Add tests”', 'Next: “Update the docs”', 'Next: “Deploy”'];

describe('the last request', () => {
  it('is pending until the turn ends, with what Claude was saying', () => {
    const log = asked().say('The tax is added twice.');
    assert.deepEqual(pending(log), [REQUEST, 'Last words in the unfinished turn: “The tax is added twice.”']);
    assert.deepEqual(
      sectionsOf(factsOf(log)).pending.map(({ source }) => source),
      ['said', 'noted'],
    );
    assert.deepEqual(pending(log.edit('a.ts').reply()), []);
  });

  it('may be partly done once Claude has done more than read', () => {
    assert.deepEqual(pending(asked().read('cart.ts')), [REQUEST]);
    assert.deepEqual(pending(asked().edit('cart.ts')), [BEGUN]);
    assert.deepEqual(pending(asked('Tidy up').edit('cart.ts').reply().prompt('Fix the cart total')), [REQUEST]);
  });

  it('is judged by the last reply where no end is recorded', () => {
    const said = (text) => asked().assistant({ type: 'text', text }, null);
    assert.deepEqual(pending(said('The total is right now.')), []);
    assert.equal(pending(said('Let me look at the cart.'))[0], REQUEST);
    const call = { type: 'tool_use', id: 'running', name: 'Bash', input: { command: 'npm test' } };
    assert.equal(pending(said('The total is right now.').assistant(call, null))[0], REQUEST);
  });

  it('outlives an API error, a compaction and "continue"', () => {
    const log = asked()
      .calls(1)
      .assistant({ type: 'text', text: 'API Error' }, 'stop_sequence', { model: '<synthetic>' });
    assert.deepEqual(pending(log.compaction().prompt('continue').calls(1)), [BEGUN]);
  });

  it('says that it was interrupted, and gives way to another', () => {
    const log = asked().calls(1).interrupt();
    assert.deepEqual(pending(log), ['The user interrupted the work on their request: “Fix the cart total”']);
    assert.deepEqual(pending(log.prompt('Add a README')), ['Unfinished request: “Add a README”']);
  });

  it('comes first when it was only queued', () => {
    const enqueue = { type: 'queue-operation', operation: 'enqueue', content: 'Also add a coupon field' };
    const waiting = 'Typed by the user, and still waiting in the queue: “Also add a coupon field”';
    assert.deepEqual(pending(asked().calls(1).raw(enqueue)), [waiting, BEGUN]);
    assert.deepEqual(pending(asked().calls(1).raw(enqueue).reply()), [waiting]);
    assert.deepEqual(pending(asked().reply().queued('Add a coupon')), ['Unfinished request: “Add a coupon”']);
    assert.deepEqual(textsOf(factsOf(asked().calls(1).queued('Add a coupon').calls(1))).openWork, [
      'Added by the user while Claude worked: “Add a coupon”',
      BEGUN,
    ]);
  });

  it('comes with the question before it, if it is short', () => {
    assert.deepEqual(pending(asked().reply('Shall I round each line?').prompt('yes').calls(1)), [
      'Unfinished request, perhaps partly done: “yes” Before it, Claude had asked: “Shall I round each line?”',
    ]);
  });

  it('is quoted in whole sentences, or named by its line', () => {
    const [long] = pending(asked(`Migrate the data. ${'It has many rows. '.repeat(100)}But only on staging.`));
    assert.match(long, /^Unfinished request: “Migrate.*rows\.” … “It .*But only on staging\.” \(more at line 1 /);
    assert.deepEqual(pending(asked('word '.repeat(400))), ['Unfinished request: (see line 1 of the transcript)']);
  });

  it('is the plan that was approved', () => {
    assert.deepEqual(pending(asked('Implement the following plan:\n\n# Round totals\n\nSteps.').calls(1)), [
      'The approved plan is not finished: “Round totals”',
    ]);
  });
});

describe("Claude's next steps", () => {
  const thanks = [
    'Thanks!',
    'ok, thank you so much 🙏',
    'Great work',
    '👍',
    '¡Muchas gracias!',
    'Valeu',
    '감사합니다',
    'ありがとう！',
  ];
  for (const words of thanks)
    it(`stay after ${words}`, () => {
      assert.deepEqual(pending(asked().reply(STEPS).prompt(words)), NEXT);
      assert.deepEqual(pending(asked().reply(STEPS).prompt(words).reply('You are welcome.')), NEXT);
    });

  for (const title of [
    '**Próximos pasos:**',
    '### Próximos passos',
    '남은 작업:',
    '**次のステップ:**',
    "It works. Here's what's left:",
  ])
    it(`are found under ${title}`, () =>
      assert.deepEqual(pending(asked().reply(`${title}\n- one\n- [x] two`)), ['Next: “one”']));

  it('may be a sentence or a question', () => {
    assert.deepEqual(pending(asked().reply('It works. The next step is to deploy.\n\nShall I do that now?')), [
      'Next: “The next step is to deploy.”',
      'Asked the user: “Shall I do that now?” (more at line 2 of the transcript)',
    ]);
  });

  it('come with the choices, if the question is only "Which one?"', () => {
    const [first] = pending(asked().reply('Two ways:\n\n1. Round each line\n2. Round the total\n\nWhich one?'));
    assert.match(first, /“- Round each line - Round the total Which one\?”/);
  });

  it('are not a report, code or politeness', () => {
    const reply = '## Changes\n- Moved to Next.js\n\n```\nNext steps:\n- a\n```\n\nAnything else?';
    assert.deepEqual(pending(asked().reply(reply)), []);
  });

  it("are listed with the user's later words, and give way to newer ones", () => {
    const log = asked().reply(STEPS).prompt('Thanks, but skip the docs').reply('Fine.');
    assert.deepEqual(pending(log), [
      'Listed before the user said “Thanks, but skip the docs”, so perhaps done or dropped: “Add tests”; “Update the docs”; “Deploy”',
    ]);
    assert.deepEqual(pending(log.prompt('Test it').reply('Next steps:\n- Deploy')), ['Next: “Deploy”']);
  });

  it('may be done once Claude has worked on', () => {
    assert.match(pending(asked().reply(STEPS).prompt('ok').edit('a.ts').reply())[0], /^Listed before the latest work/);
  });
});

describe('open to-dos', () => {
  const planned = () => asked().todos({ 'Back up': 'completed', 'Drop the invoices table': 'pending' }).reply();

  it('are pending', () => assert.deepEqual(pending(planned()), ['To-do: “Drop the invoices table”']));

  for (const words of ['Cancel that plan', 'Olvídalo', 'Não faça isso', '그 계획은 취소해', 'やっぱりやめて'])
    it(`are never listed without ${words}, nor put back`, () => {
      const log = planned().prompt(words).reply('Cancelled.');
      assert.match(pending(log).join(), /Drop the invoices/);
      for (let count = 0; count < 6; count++) {
        const sections = textsOf(factsOf(log));
        assert.deepEqual(sections.openWork, []);
        assert.ok(sections.pending.length > 0);
        for (const text of sections.pending) assert.ok(!text.includes('Drop the') || text.includes(words), text);
        log.prompt(`Add page ${count}`).edit('a.ts').reply();
      }
    });

  it('follow the task tools', () => {
    const log = asked();
    for (const [id, subject] of ['One', 'Two', 'Three'].entries())
      log.tool('TaskCreate', { subject }, `Task #${id} created`);
    for (const [taskId, status] of ['completed', 'deleted', 'in_progress'].entries())
      log.tool('TaskUpdate', { taskId, status });
    assert.deepEqual(pending(log.reply()), ['To-do, marked as in progress: “Three”']);
    assert.deepEqual(done(log), ['Claude marked as done: “One”']);
  });
});

describe('work in the background', () => {
  const started = () => asked().backgroundBash('npm test', 'b1').backgroundAgent('Find callers', 'a1').reply();
  const AGENT = 'An agent was started in the background, and no end is recorded: “Find callers” (id `a1`)';

  it('is pending and put back', () => {
    const sections = textsOf(factsOf(started().compaction()));
    const lines = [AGENT, 'A command was started in the background, and no end is recorded: `npm test` (id `b1`)'];
    assert.deepEqual([sections.pending, sections.openWork, sections.done], [lines, lines, []]);
  });

  const notice = '<task-notification>\n<task-id>b1</task-id>\n<status>killed</status>';
  const ends = {
    'its notice': (log) => log.backgroundEnd('b1'),
    'a notice that was only queued': (log) =>
      log.raw({ type: 'queue-operation', operation: 'enqueue', content: notice }),
    TaskStop: (log) => log.tool('TaskStop', { task_id: 'b1' }, 'Successfully stopped task: b1'),
    BashOutput: (log) => log.tool('BashOutput', { bash_id: 'b1' }, '<status>completed</status>'),
  };
  for (const [name, end] of Object.entries(ends))
    it(`ends with ${name}`, () => assert.deepEqual(pending(end(started()).reply()), [AGENT]));

  it('gives a check its result, as of when it began', () => {
    const log = started().edit('a.ts').backgroundEnd('b1', 'Background command completed (exit code 0)');
    assert.ok(done(log).includes('`npm test` passed, before the latest edits.'));
    assert.ok(
      pending(started().backgroundEnd('b1', 'failed with exit code 1')).includes('`npm test` failed when it last ran.'),
    );
  });
});
