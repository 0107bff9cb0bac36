import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { assertEach, deadEndsOf, decisionsOf, summaryOf } from './summaries';

const working = () => transcript().prompt('Build an invoice exporter for the billing service.');

describe("the user's rules", () => {
  for (const rule of [
    'Never push to main.',
    'Please don’t touch the migrations folder.',
    'From now on write commit messages in English.',
    'The public API has to stay backwards compatible.',
    'When you add an endpoint, put its schema beside it.',
  ])
    it(`keeps "${rule}" word for word`, () => assert.deepEqual(decisionsOf(working().reply().prompt(rule)), [rule]));

  it('come before decisions that were made earlier', () => {
    const log = working().reply().prompt("Let's use Postgres for the orders.").reply().prompt('Never push to main.');
    assert.deepEqual(summaryOf(log).decisions, [
      { text: 'Never push to main.', line: 5 },
      { text: "Let's use Postgres for the orders.", line: 3 },
    ]);
  });

  it('are found in a queued message and in a note on an accepted call', () => {
    const log = working()
      .queued('Always run the linter first.')
      .tool('Bash', { command: 'ls' }, 'a', { note: 'Never list vendor.' });
    assert.deepEqual(decisionsOf(log), ['Always run the linter first.', 'Never list vendor.']);
  });

  it('are found in front of a question', () => {
    assert.deepEqual(decisionsOf(working().reply().prompt('Never log card numbers, can you check the exporter?')), [
      'Never log card numbers',
    ]);
  });

  it('include what the user has had to repeat', () => {
    assertEach(
      decisionsOf(working().reply().prompt('I already told you the staging database is read-only.')),
      /read-only/,
    );
  });

  it('are found at the end of a long dictated paragraph', () => {
    const log = transcript().prompt(`${'The exporter reads each invoice in turn. '.repeat(60)}Never round the totals.`);
    assert.deepEqual(decisionsOf(log), ['Never round the totals.']);
  });

  for (const [what, text] of Object.entries({
    'a question': 'Should we always retry failed uploads?',
    'a doubt': "I don't know why the exporter is slow.",
    'a code block': 'Look:\n```\n// Never call this from a worker thread\n```',
    'a log': 'It says:\nERROR worker stopped\nYou must restart the daemon\nERROR giving up',
    'the names of tests':
      'It says:\n    ✔ we must never cache a token\n    we should use the clock instead (12ms)\n\n  2 passing',
    'a pasted page': `Does this page help?\n\n${'Tools live in their own folder.\n'.repeat(14)}The folder must be on the PATH.`,
  }))
    it(`are not taken from ${what}`, () => assert.deepEqual(decisionsOf(working().reply().prompt(text)), []));

  for (const rule of ['ok 2 things: never touch the migrations', 'Never raise the debounce (300ms)'])
    it(`are taken from "${rule}", which only looks like a test`, () =>
      assert.equal(decisionsOf(working().reply().prompt(rule)).length, 1));
});

describe('answers and approvals', () => {
  const options = { 'Redis (Recommended)': 'Shared between workers.', Memory: 'Lost on restart.' };

  it('state the question, the option and its description', () => {
    const log = working().ask('Where should sessions be stored?', options, 'Redis (Recommended)');
    assert.deepEqual(decisionsOf(log), ['Where should sessions be stored? → Redis: Shared between workers.']);
  });

  it('keep only the later answer to one question', () => {
    const question = 'Where should sessions be stored?';
    assertEach(
      decisionsOf(working().ask(question, options, 'Redis (Recommended)').ask(question, options, 'Memory')),
      /→ Memory/,
    );
  });

  it('keep the answers given before the user stopped to talk', () => {
    const question = 'Where should sessions be stored?';
    const said = `The user wants to clarify these questions.\nQuestions asked:\n- "${question}"\n  Answer: Memory`;
    const log = working().refused('AskUserQuestion', { questions: [{ question }] }, said);
    assert.deepEqual([decisionsOf(log), deadEndsOf(log)], [[`${question} → Memory`], []]);
  });

  it('leave out an answer about how to go on', () => {
    assert.deepEqual(decisionsOf(working().ask('Ready to move on?', { Yes: 'Next area' }, 'Yes')), []);
  });

  it('state the proposal that got a yes, not the reply', () => {
    const log = working().reply('Want me to stream the rows through a cursor?').prompt('yes please');
    assert.deepEqual(decisionsOf(log), ['Approved: Stream the rows through a cursor.']);
  });

  it('state the option that was picked by its number', () => {
    const log = working()
      .reply('Two ways:\n1. Poll the queue every minute\n2. Subscribe to webhooks\n\nWhich one?')
      .prompt('option 2');
    assert.deepEqual(decisionsOf(log), ['Approved: Subscribe to webhooks']);
  });

  it('leave out a yes to committing', () => {
    assert.deepEqual(decisionsOf(working().reply('Want me to commit this?').prompt('yes')), []);
  });

  it('keep every decision that an approved plan lists', () => {
    const choices = [
      'Postgres',
      'Kafka',
      'Terraform',
      'Grafana',
      'Redis',
      'Nginx',
      'Sentry',
      'Vault',
      'Stripe',
      'Twilio',
    ];
    const plan = `# Billing rewrite\n\n## Decisions\n${choices.map((name) => `- ${name} is the chosen vendor, bought yearly`).join('\n')}`;
    assertEach(
      decisionsOf(working().tool('ExitPlanMode', { plan })),
      /^Approved plan: Billing rewrite/,
      ...choices.map((name) => RegExp(name)),
    );
  });

  it("add Claude's restatement to words that say little by themselves", () => {
    const log = working()
      .reply()
      .prompt('Go with the lazy option for this phase.')
      .reply('Agreed — keys rotate at the next upload, never at revocation.');
    assertEach(decisionsOf(log), /^Go with the lazy option.*\(Claude: “keys rotate at the next upload/);
  });

  it('take a suggestion that was put as a question once Claude adopts it', () => {
    const log = working()
      .reply()
      .prompt('Do we even need the adapter layer?')
      .reply("You're right. We don't need the adapter layer around the gateway client.");
    assertEach(decisionsOf(log), /don't need the adapter layer/);
  });

  it('leave out a remark that only tells what happened', () => {
    assert.deepEqual(
      decisionsOf(
        working()
          .bash('ls')
          .tool('Bash', { command: 'pwd' }, '/', { note: 'we migrated the billing tables last week' }),
      ),
      [],
    );
  });
});

describe("Claude's choices", () => {
  const choice =
    "I'll use a streaming parser instead of loading the whole ledger, because exports can reach gigabytes.";

  it('are kept with their reason', () => assert.deepEqual(decisionsOf(working().say(choice)), [choice]));

  it('are kept once when Claude reports them again', () => {
    const log = working()
      .say(choice)
      .edit('a.ts')
      .reply('I used a streaming parser instead of loading the whole ledger.');
    assert.deepEqual(decisionsOf(log), [choice]);
  });

  it('do not stand once withdrawn', () => {
    assert.deepEqual(
      decisionsOf(working().say(choice).say('Scratch that, the streaming parser is overkill here.')),
      [],
    );
  });

  it('do not stand once their edit is reverted', () => {
    assert.deepEqual(
      decisionsOf(working().say(choice).edit('a.ts', 'load', 'stream').edit('a.ts', 'stream', 'load')),
      [],
    );
  });

  it('keep only the last of two fixes that were proposed and not made', () => {
    const log = working()
      .say('The fix is to raise the socket timeout in the gateway client.')
      .bash('ls')
      .say('The real fix is to reuse one connection pool across invoice workers.');
    assertEach(decisionsOf(log), /connection pool/);
  });

  for (const text of [
    'Let me check the schema instead of guessing the column names.',
    'Fix: added the missing brace to the invoice parser loop.',
    'We could use a streaming parser instead of loading the whole ledger.',
    "## Options\n- I'll use polling instead of webhooks because the firewall blocks them.",
    "<thinking>I'll use polling instead of webhooks because the firewall blocks them.</thinking>",
  ])
    it(`leave out ${JSON.stringify(text.slice(0, 40))}`, () => assert.deepEqual(decisionsOf(working().say(text)), []));

  it("come from a subagent's report, unless it was only sent to look", () => {
    const report = '## Decisions\n- Totals are rounded per line, as the tax office requires';
    const sent = (description) => decisionsOf(working().tool('Agent', { description }, report));
    assertEach(sent('Build the totals'), /rounded per line/);
    assert.deepEqual(sent('Explore the totals'), []);
  });
});

describe('a later decision', () => {
  const said = (...prompts) => decisionsOf(prompts.reduce((log, text) => log.reply().prompt(text), working()));

  for (const [earlier, later] of [
    ['Use Redis for the cache.', 'Actually, use SQLite for the cache.'],
    ['Use Redis for the cache.', 'Use Memcached instead of Redis.'],
    ["Let's use Jest for the tests.", "Don't use Jest, switch to Vitest."],
    ['Always squash the commits.', 'Never squash the commits.'],
  ])
    it(`"${later}" replaces "${earlier}"`, () => assert.deepEqual(said(earlier, later), [later]));

  for (const both of [
    ['Use Postgres for the orders.', 'Use Redis, not Postgres, for the session cache.'],
    ['Use Redis for the cache.', 'Use Redis for the queue.'],
    ['Never edit schema v2.', 'Never edit schema v3.'],
  ])
    it(`"${both[1]}" leaves "${both[0]}"`, () => assert.deepEqual(said(...both), both));

  it("of Claude's never overrules the user's", () => {
    const log = working()
      .reply()
      .prompt('Use Redis for the cache.')
      .say("I'll use SQLite instead of Redis for the cache, since it needs no server.");
    assertEach(decisionsOf(log), /Use Redis/, /SQLite/);
  });

  it('that was rewound gives the earlier one back', () => {
    const log = working()
      .reply()
      .prompt('Use Redis for the cache.')
      .reply()
      .prompt('Use Memcached instead of Redis.')
      .reply();
    assert.deepEqual(decisionsOf(log.rewind().prompt('Go on.')), ['Use Redis for the cache.']);
  });
});
