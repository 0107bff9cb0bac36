import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Requests } from '../../../src/timeline/requests';
import { timelineView } from '../../../src/views/timeline/view';
import { transcript } from '../../support/transcript';
import { historyOf, viewOf } from './history';

// Every built reply reports 50 output tokens.
const rowsOf = async (built) =>
  (await viewOf(built)).breakdown.rows.map(({ kind, name, tokens }) => [kind, name, tokens]);

describe('what filled the context', () => {
  it('ranks each source by the growth that followed it, less the reply', async () => {
    const built = transcript().prompt('Fix the parser').read('src/parser.ts');
    built.usage(29_050).bash('npm test');
    built.usage(32_100).tool('mcp__github__get_issue', {});
    built.usage(34_150).tool('Agent', { description: 'Find the callers' });
    built.usage(35_200).reply().prompt('See <pasted_content>a long log</pasted_content>');
    built.usage(40_250).reply();
    assert.deepEqual(await rowsOf(built), [
      ['startUp', 'System prompt, tools, memory and all else in the first request', '20k'],
      ['read', 'parser.ts', '9k'],
      ['paste', 'a long log', '5k'],
      ['command', 'npm test', '3k'],
      ['mcp', 'github: get_issue', '2k'],
      ['agent', 'Find the callers', '1k'],
      ['reply', "Claude's own words, thinking and tool calls", '250'],
    ]);
  });

  it('adds up the reads of one file, and points at the costliest', async () => {
    const built = transcript().prompt('Go').read('src/a.ts', 'small');
    built.usage(21_050).read('src/a.ts', 'large').usage(25_100).reply();
    const row = (await viewOf(built)).breakdown.rows[1];
    assert.deepEqual([row.name, row.folder, row.times, row.tokens], ['a.ts', 'src', '2', '5k']);
    assert.match(built.text().slice(row.offset).split('\n')[0], /"content":"large"/);
  });

  it('labels a share among parallel calls as an estimate', async () => {
    const built = transcript().prompt('Go');
    for (const id of ['a', 'b'])
      built.assistant({ type: 'tool_use', id, name: 'Bash', input: { command: id } }, 'tool_use', { id: 'both' });
    built.prompt([{ type: 'tool_result', tool_use_id: 'a', content: 'x'.repeat(299) }]);
    built.prompt([{ type: 'tool_result', tool_use_id: 'b', content: 'x'.repeat(99) }]);
    const { breakdown, chart } = await viewOf(built.usage(24_050).reply());
    assert.deepEqual(chart.tokens, [20_000, 24_050]);
    assert.deepEqual(
      breakdown.rows.map(({ tokens }) => tokens),
      ['20k', '~3k', '~1k', '50'],
    );
    assert.match(breakdown.rows[1].description, /an estimated 3,000 tokens/);
    assert.match(breakdown.notes.join(), /~ marks an estimate/);
  });

  it('does not charge a prompt for a reply whose output was under-reported', async () => {
    const built = transcript().prompt('Explain').reply('x'.repeat(3960)).prompt('y'.repeat(39));
    const rows = await rowsOf(built.usage(21_050).reply());
    assert.deepEqual(
      rows.slice(1).map(([kind, , tokens]) => [kind, tokens]),
      [
        ['reply', '~1k'],
        ['prompt', '~10'],
      ],
    );
  });

  it('names no cause for growth that has none, and says what left again', async () => {
    const built = transcript().prompt('Go').say('One').usage(23_050).say('Two').usage(21_050).reply();
    const { rows, notes } = (await viewOf(built)).breakdown;
    assert.deepEqual([rows[1].kind, rows[1].tokens], ['unexplained', '3k']);
    assert.match(notes.join(), /2k have since left the context/);
  });

  it('shows the current segment, and an earlier one with its tips on request', async () => {
    const built = transcript().prompt('Go').bash('cat log', 'line\n'.repeat(200)).usage(30_050).reply();
    const history = await historyOf(built.compaction().bash('ls').usage(20_550).reply());
    const [current, earlier] = [timelineView(history), timelineView(history, 0)];
    assert.deepEqual(current.segmentNames, ['Segment 1: requests 1–2', 'Current segment']);
    assert.deepEqual([current.breakdown.rows[1].name, current.tips], ['ls', []]);
    assert.equal(earlier.breakdown.rows[1].name, 'cat log');
    assert.equal(earlier.tips[0].evidence, '"cat log" printed 200 lines: 10k tokens.');
  });

  it('counts the sources that it does not list', async () => {
    const built = transcript().prompt('Go');
    for (let call = 1; call <= 40; call++) built.bash(`job ${call}`).usage(built.tokens + 1050);
    const { kinds, rows, notes } = timelineView(await historyOf(built.reply().compaction()), 0).breakdown;
    assert.equal(kinds[0].tokens, '40k');
    assert.equal(rows.filter(({ kind }) => kind === 'command').length, 25);
    assert.match(notes.join(), /not listed: 15\./);
  });

  it('redacts secrets in the title, the rows and the tips', async () => {
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    const built = transcript().prompt(`Use ${secret}`).bash(`deploy ${secret}`, 'line\n'.repeat(200));
    const view = await viewOf(built.usage(25_000).reply());
    for (const text of [view.title, view.breakdown.rows[1].name, view.tips[0].evidence]) assert.match(text, /REDACTED/);
    assert.ok(!JSON.stringify(view).includes(secret));
  });

  it('accounts for every reported token', () => {
    const steps = [
      (built) => built.bash('ls', 'a.txt'),
      (built) => built.reply('x'.repeat(900)).prompt('More'),
      (built) => built.read('a.ts').queued('And this'),
      (built) => built.reply().prompt('No').reply().rewind().prompt('Yes'),
      (built) => built.say('Thinking'),
    ];
    const step = fc.tuple(fc.constantFrom(...steps), fc.integer({ min: 1000, max: 90_000 }));
    const property = fc.property(fc.array(step, { minLength: 1 }), (taken) => {
      const built = transcript().prompt('Go');
      for (const [take, tokens] of taken) take(built.usage(tokens));
      const { fillers, freedTokens } = built.foldInto(new Requests());
      assert.equal(
        [...fillers.byKind.values()].reduce((sum, { tokens }) => sum + tokens, -freedTokens),
        built.tokens,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});
