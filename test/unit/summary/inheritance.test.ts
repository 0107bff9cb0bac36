import assert from 'node:assert/strict';
import { compactArgument, compactCommand, handoffText } from '../../../src/document/prompts';
import { renderSummary } from '../../../src/document/render';
import { entriesOf, splitIntoParts } from '../../../src/guard/state-parts';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { transcript } from '../../support/transcript';
import { assertEach, deadEndsOf, decisionsOf, markdownOf, nameOf, pendingOf, summaryOf } from './summaries';

const GOAL = 'Build an invoice exporter for the billing service.';
const handoffOf = (markdown) =>
  handoffText(markdown, { date: '2026-01-15', branch: 'main', ruleFiles: ['CLAUDE.md'], filesToLoad: ['a.ts'] });
const first = () =>
  transcript()
    .prompt(GOAL)
    .ask('Where should sessions be stored?', { Memory: 'Lost on restart.' }, 'Memory')
    .refused('Bash', { command: 'rm -rf data' }, 'That folder holds the only backup.')
    .edit('a.ts')
    .reply()
    .prompt('Never push to main. Use Redis for the cache.')
    .reply('Next steps:\n1. Add paging');

const CARRIERS = {
  'a pasted hand-off': (log, markdown) => log.prompt(handoffOf(markdown)).reply(),
  'a mis-sent /compact': (log, markdown) => log.prompt(compactCommand(markdown)).reply(),
  "a hook's context": (log, markdown) => log.hookContext(handoffOf(markdown)),
  "/compact's argument": (log, markdown) => log.compaction({ args: compactArgument(markdown) }),
};

describe('our own text', () => {
  afterEach(() => setLanguage('en'));

  for (const [carrier, carry] of Object.entries(CARRIERS)) {
    it(`as ${carrier} gives a new session the same summary, round after round`, () => {
      let markdown = markdownOf(first());
      for (let round = 0; round < 5; round++) markdown = markdownOf(carry(transcript(), markdown));
      assert.equal(markdown, markdownOf(first()));
    });

    it(`as ${carrier} adds nothing to the session that it came from`, () => {
      const log = first();
      for (let round = 0; round < 5; round++) carry(log, markdownOf(log));
      const [{ goal, decisions, doNotRepeat }, before] = [summaryOf(log), summaryOf(first())];
      assert.deepEqual([goal, decisions, doNotRepeat], [GOAL, before.decisions, before.doNotRepeat]);
    });
  }

  for (const language of LANGUAGES)
    it(`is inherited under ${language} headings`, () => {
      setLanguage(language);
      const [handoff, decisions] = [handoffOf(markdownOf(first())), decisionsOf(first())];
      setLanguage('en');
      const log = transcript().prompt(handoff);
      assert.deepEqual([summaryOf(log).goal, decisionsOf(log)], [GOAL, decisions]);
    });

  it('is inherited when it was pasted with CRLF', () => {
    const log = transcript().prompt(handoffOf(markdownOf(first())).replaceAll('\n', '\r\n'));
    assert.deepEqual(decisionsOf(log), decisionsOf(first()));
  });

  it('is inherited from several hooks, in any order', () => {
    const { texts } = splitIntoParts(entriesOf(summaryOf(first())), 9, 260);
    assert.ok(texts.length > 2);
    const inOrder = (parts) => parts.reduce((log, part) => log.hookContext(part), transcript());
    assert.equal(markdownOf(inOrder(texts)), markdownOf(first()));
    assert.deepEqual(markdownOf(inOrder(texts.reverse())).split('\n').sort(), markdownOf(first()).split('\n').sort());
  });

  it("is no rule when /compact's argument is pasted alone", () => {
    assert.deepEqual(decisionsOf(transcript().prompt(compactArgument(markdownOf(first())))), decisionsOf(first()));
  });

  it('leaves room for rules typed above and below it', () => {
    const log = transcript().prompt(
      `Always rebase first.\n${handoffOf(markdownOf(first()))}\n\n- Never edit the lock file.`,
    );
    assert.deepEqual(decisionsOf(log).slice(0, 3), [
      'Never push to main.',
      'Always rebase first.',
      'Never edit the lock file.',
    ]);
  });

  it('keeps an inherited rule ahead of the rest, whatever made it one', () => {
    const log = first()
      .prompt('I already told you the staging database is read-only.')
      .reply()
      .prompt('Never skip the linter.');
    const next = transcript().hookContext(markdownOf(log)).prompt('Always squash the commits.');
    assertEach(decisionsOf(next).slice(0, 4), /push/, /staging/, /linter/, /squash/);
  });

  it('gives way to a later reversal, and does not bring the old decision back', () => {
    const old = markdownOf(first());
    const log = transcript().hookContext(old).prompt('Use Memcached instead of Redis.').reply().hookContext(old);
    assertEach(
      decisionsOf(log).filter((text) => /Redis/.test(text)),
      /Memcached/,
    );
  });

  it('from an old round does not bring back an old goal', () => {
    const log = first();
    const old = markdownOf(log);
    log.prompt('Add a dark theme to the settings page.').compaction({ args: old });
    assert.equal(summaryOf(log).goal, 'Add a dark theme to the settings page.');
  });

  it('loses none of 600 decisions and dead ends over 30 hand-offs and compactions', () => {
    let markdown = '';
    for (let round = 0; round < 30; round++) {
      const log = transcript().hookContext(markdown);
      for (let at = round * 10; at < round * 10 + 10; at++)
        log
          .prompt(`Never import the ${nameOf(at)} module.`)
          .refused('Bash', { command: `drop ${nameOf(at)}` }, 'No, it is in use.')
          .reply();
      markdown = renderSummary(summaryOf(log.compaction()), 2_000).markdown;
    }
    const last = transcript().hookContext(markdown);
    assert.deepEqual(
      decisionsOf(last),
      Array.from({ length: 300 }, (_, at) => `Never import the ${nameOf(at)} module.`),
    );
    assert.equal(new Set(deadEndsOf(last)).size, 300);
  });
});

describe("Claude's summary", () => {
  const summary = `1. Primary Request and Intent:
   The user wants an invoice exporter for the billing service.

3. Files and Code Sections:
   - \`/project/src/export.ts\`
     - Streams invoice rows as CSV

4. Errors and fixes:
   - Loading the whole ledger exhausted the heap; replaced by a cursor

6. All user messages:
   - "Never round the totals."

7. Pending Tasks:
   - Add paging to the exporter`;

  it('fills a session that opens at a compaction', () => {
    const log = transcript().compaction({ summary });
    const { goal, keyFiles } = summaryOf(log);
    assert.match(goal, /invoice exporter/);
    assert.deepEqual(keyFiles, [{ path: 'src/export.ts', why: 'Streams invoice rows as CSV', line: 2 }]);
    assertEach(
      [...decisionsOf(log), ...deadEndsOf(log), ...pendingOf(log)],
      /^Never round/,
      /exhausted the heap/,
      /^Add paging/,
    );
  });

  it('repeats nothing when the transcript holds the history itself', () => {
    const log = first().compaction({ summary }).compaction({ summary });
    assert.deepEqual([decisionsOf(log), deadEndsOf(log)], [decisionsOf(first()), deadEndsOf(first())]);
    assert.equal(pendingOf(log).filter((text) => text.includes('to the exporter')).length, 1);
  });
});
