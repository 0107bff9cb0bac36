import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';
import { assertEach, deadEndsOf, decisionsOf } from './summaries';

const working = () => transcript().prompt('Build an invoice exporter for the billing service.');
const edit = { file_path: '/project/src/tax.ts', old_string: 'a', new_string: 'b' };

describe('a refusal', () => {
  it('names the call and quotes the reason', () => {
    const log = working().refused('Bash', { command: 'rm -rf data' }, 'That folder holds the only backup.');
    assert.deepEqual(deadEndsOf(log), ['The user refused `rm -rf data`: “That folder holds the only backup.”']);
  });

  it('takes its reason from the next prompt, and makes none up', () => {
    const log = working().refused('Edit', edit).interrupt();
    assert.deepEqual(deadEndsOf(log), ['The user refused Edit `src/tax.ts`.']);
    assertEach(deadEndsOf(log.prompt('That module is generated from the schema.')), /src\/tax.ts.*generated/);
  });

  it('does not take another request for its reason', () => {
    const log = working().refused('Edit', edit).interrupt().prompt('Run the nightly backup.');
    assert.deepEqual(deadEndsOf(log), ['The user refused Edit `src/tax.ts`.']);
  });

  it('is kept for each reason that one file was refused for', () => {
    const log = working().refused('Edit', edit, 'No floats for money.').refused('Edit', edit, 'No global rate table.');
    assertEach(deadEndsOf(log), /floats/, /rate table/);
  });

  it('is no dead end once the same command was allowed', () => {
    const log = working().refused('Bash', { command: 'git push' }, 'Add the lock file first.').bash('git push');
    assert.deepEqual([deadEndsOf(log), decisionsOf(log)], [[], []]);
  });

  it('that only amended an edit becomes a decision', () => {
    const log = working().refused('Edit', edit, 'Round the totals per invoice line.').edit('src/tax.ts');
    assert.deepEqual(deadEndsOf(log), []);
    assertEach(decisionsOf(log), /src\/tax.ts.*per invoice line/);
  });

  it('that said no stands though the file is edited in another way', () => {
    assertEach(deadEndsOf(working().refused('Edit', edit, 'No, floats lose cents.').edit('src/tax.ts')), /floats/);
  });

  it('of a proposal states the proposal', () => {
    const log = working().reply('Should I add a Redis cache in front of the ledger?').prompt('no');
    assert.deepEqual(deadEndsOf(log), ['Declined: Add a Redis cache in front of the ledger.']);
  });
});

describe('an interruption', () => {
  const stopped = () => working().bash('npm install moment').interrupt();

  it('followed by a correction is a dead end', () => {
    assertEach(
      deadEndsOf(stopped().prompt('No, moment is deprecated.')),
      /interrupted `npm install moment`.*deprecated/,
    );
  });

  it('followed by a rule about something else is none', () => {
    assert.deepEqual(deadEndsOf(stopped().prompt('Do not delete cart.js.')), []);
  });

  it('followed by "continue" is none', () => assert.deepEqual(deadEndsOf(stopped().prompt('continue')), []));
});

describe('a failed command', () => {
  for (const [failed, error, worked] of [
    ['npm install', 'npm error ERESOLVE unable to resolve dependency tree', 'npm install --legacy-peer-deps'],
    ['python export.py', 'bash: python: command not found', 'python3 export.py'],
    ['pip install requests', 'error: externally-managed-environment', 'uv add requests'],
    ['npm run build', 'FATAL ERROR: JavaScript heap out of memory', 'npm run build -- --no-sourcemap'],
  ])
    it(`\`${failed}\` is named with its error and \`${worked}\``, () => {
      const [item, ...others] = deadEndsOf(working().failedBash(failed, error).bash(worked));
      for (const part of [`\`${failed}\``, error, `\`${worked}\``]) assert.ok(item?.includes(part), item);
      assert.deepEqual(others, []);
    });

  it('names the step that it needed first', () => {
    const log = working()
      .failedBash('git push', 'error: the client is stale')
      .bash('ls')
      .bash('make client')
      .bash('git push');
    assert.deepEqual(deadEndsOf(log), ['`git push` failed (error: the client is stale) until `make client` was run.']);
  });

  it('is listed once for one program and one error, and again for another program', () => {
    const log = ['./deploy a', './deploy b', './backup'].reduce(
      (each, command) => each.failedBash(command, 'Permission denied'),
      working(),
    );
    assertEach(deadEndsOf(log), /deploy b/, /backup/);
  });

  it('is seen behind a pipe that hides its exit code', () => {
    assertEach(
      deadEndsOf(working().bash('pnpm build 2>&1 | tail', 'bash: pnpm: command not found')),
      /pnpm build.*not found/,
    );
  });

  for (const [what, log] of Object.entries({
    'a typo': working().failedBash('gti status', 'gti: command not found').bash('git status'),
    'a red test on the way to green': working().failedBash('npm test', '1 failed').edit('a.ts').bash('npm test'),
    'a red suite beside a green part': working().failedBash('npm test', 'Error: 2 failed').bash('npm test tax'),
    'a search with no match': working().failedBash('grep -r total src').bash('grep -r sum src'),
    'an obstacle that was removed': working()
      .failedBash('jq . a', 'jq: command not found')
      .bash('apt install jq')
      .calls(4)
      .bash('jq . a'),
  }))
    it(`is no dead end for ${what}`, () => assert.deepEqual(deadEndsOf(log), []));
});

describe('an edit', () => {
  const tried = () =>
    working().say('Let me cache the exchange rates in memory.').edit('rates.ts', 'fetch()', 'cached()');

  it('that was undone says what it was for', () => {
    assert.deepEqual(deadEndsOf(tried().edit('rates.ts', 'cached()', 'fetch()')), [
      'This edit to `rates.ts` was reverted: Cache the exchange rates in memory.',
    ]);
  });

  it('that was undone and made again is no dead end', () => {
    assert.deepEqual(
      deadEndsOf(tried().edit('rates.ts', 'cached()', 'fetch()').edit('rates.ts', 'fetch()', 'cached()')),
      [],
    );
  });

  it('that git discarded is one', () =>
    assertEach(deadEndsOf(tried().bash('git checkout -- rates.ts')), /rates.ts.*discarded/));

  it('that only printed something is none', () => {
    assert.deepEqual(deadEndsOf(working().edit('a.ts', 'x', 'console.log(x)').edit('a.ts', 'console.log(x)', 'x')), []);
  });

  it('that the user rejects is named beside their words', () => {
    const log = tried()
      .reply('I moved the exchange rates into a memory cache.')
      .prompt("Still doesn't work, maybe a timezone?");
    assertEach(deadEndsOf(log), /memory cache.*Still doesn't work/);
  });
});

describe("Claude's own finding", () => {
  for (const text of [
    'The DNS resolver is not the cause: lookups take two milliseconds.',
    "Raising the pool size didn't help, the gateway still times out.",
    'The vendor endpoint hides archived invoices. Let me try a different approach.',
  ])
    it(`"${text}" is a dead end`, () => assert.deepEqual(deadEndsOf(working().say(text)), [text]));

  it('about a false alarm is listed once', () => {
    const log = working()
      .say('The SourceKit errors about modules are false positives.')
      .reply()
      .prompt('ok')
      .say('Those SourceKit warnings are false positives from the indexer cache.');
    assertEach(deadEndsOf(log), /SourceKit/);
  });

  it('about two different attempts is listed twice', () => {
    const log = working()
      .say("Using Redis for the session cache didn't work because of latency.")
      .say("Using Memcached for the session cache didn't work because the licence forbids it.");
    assertEach(deadEndsOf(log), /Redis/, /Memcached/);
  });

  it('is not made of a guess', () => {
    assert.deepEqual(
      deadEndsOf(working().say("If the cursor doesn't work on the replica, we fall back to paging.")),
      [],
    );
  });
});
