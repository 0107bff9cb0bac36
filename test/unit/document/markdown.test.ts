import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseSummary } from '../../../src/document/parse';
import { renderSummary } from '../../../src/document/render';
import { emptySummary } from '../../../src/document/summary';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { oneLine } from '../../../src/text/excerpt';

const SEEDED = { seed: 4, numRuns: 300 };
const MARKUP = [
  '- ',
  '## ',
  '**Goal:**',
  'Done:',
  '1. ',
  '[x] ',
  '`',
  '<b>',
  '---',
  '목표',
  'Decisiones tomadas',
  ' ',
  'ñ',
  '😀',
  '**',
];
const piece = fc.oneof(fc.constantFrom(...MARKUP), fc.string({ maxLength: 12 }));
const line = fc
  .array(piece, { minLength: 1, maxLength: 5 })
  .map((pieces) => oneLine(pieces.join('')))
  .filter((text) => text !== '');
const items = fc.array(
  line.map((text) => ({ text, line: null })),
  { maxLength: 6 },
);
const file = fc
  .tuple(fc.stringMatching(/^[\w./][\w./ -]{0,15}\w$/).map(oneLine), fc.option(line, { nil: '' }))
  .map(([path, why]) => ({ path, why, line: null }));
const summaries = fc
  .record({
    goal: fc.option(line),
    decisions: items,
    done: items,
    pending: items,
    keyFiles: fc.array(file, { maxLength: 6 }),
    doNotRepeat: items,
  })
  .map((summary) => ({ ...summary }));
const listed = (count, word) =>
  Array.from({ length: count }, (_, at) => ({ text: `${word} number ${at}`, line: null }));

describe('rendering a summary', () => {
  afterEach(() => setLanguage('en'));

  it('gives the six sections in order, and says which are empty', () => {
    assert.equal(
      renderSummary({ ...emptySummary(), goal: 'Export invoices', pending: listed(1, 'Step') }).markdown,
      `## Session state
- **Goal:** Export invoices
- **Decisions made:** None found
- **Done:** None found
- **Pending:**
  - Step number 0
- **Key files:** None found
- **Do not repeat:** None found`,
    );
  });

  it('drops no decision or dead end at any budget, and passes the budget only for them', () => {
    const check = (summary, budget) => {
      const { markdown, isOverBudget } = renderSummary(summary, budget);
      const read = parseSummary(markdown);
      assert.deepEqual(
        [read.goal, read.decisions, read.doNotRepeat],
        [summary.goal, summary.decisions, summary.doNotRepeat],
      );
      assert.equal(isOverBudget, markdown.length > budget);
      if (isOverBudget) assert.deepEqual([read.done, read.pending, read.keyFiles], [[], [], []]);
    };
    fc.assert(fc.property(summaries, fc.nat(900), check), SEEDED);
  });

  it('leaves out the oldest of Done and the last of Pending, and says how many', () => {
    const { markdown, summary } = renderSummary(
      { ...emptySummary(), done: listed(40, 'Done'), pending: listed(40, 'Step') },
      600,
    );
    assert.deepEqual([summary.done.at(-1).text, summary.pending[0].text], ['Done number 39', 'Step number 0']);
    for (const { length } of [summary.done, summary.pending])
      assert.ok(markdown.includes(`(${40 - length} more left out)`));
  });

  for (const language of LANGUAGES)
    it(`can be read back under ${language} headings`, () => {
      setLanguage(language);
      fc.assert(
        fc.property(summaries, (summary) => assert.deepEqual(parseSummary(renderSummary(summary).markdown), summary)),
        SEEDED,
      );
    });
});

describe('reading a summary', () => {
  const summary = {
    ...emptySummary(),
    goal: 'Export invoices',
    decisions: listed(2, 'Rule'),
    doNotRepeat: listed(1, 'Path'),
  };
  const { markdown } = renderSummary(summary);

  for (const [how, saved] of Object.entries({
    CRLF: markdown.replaceAll('\n', '\r\n'),
    'a byte order mark': `\ufeff${markdown}`,
    'blank lines': markdown.replaceAll('\n', '\n\n'),
    'other letter case': markdown.replace(/\*\*.*?\*\*/g, (label) => label.toUpperCase()),
    'text around it': `# My notes\n\n${markdown}\n\nSee you on Monday.`,
    'other bullets and tabs': markdown.replaceAll('  - ', '\t* '),
    'a comment in a list': markdown.replace('\n  - Rule number 1', '\n  <!-- check later -->$&'),
    'an item commented out': markdown.replace('\n- **Done', '\n<!--\n  - Maybe a queue\n-->$&'),
    'a rule and a heading in a list': markdown.replace('\n  - Rule number 1', '\n\n  ---\n  ### Libraries\n$&'),
    'notes below it': `${markdown}\n## My notes\n\n  - Call the bank`,
    'a wrapped goal': markdown.replace('Export invoices', 'Export\n  invoices'),
    'a field on one line': markdown.replace('\n- **Done', '\n- **Notes:** ask about VAT$&'),
    'a field of their own': markdown.replace('\n- **Done', '\n- **Ideas:**\n  - Try a queue$&'),
    'a wrapped item': markdown.replace('Rule number', 'Rule\n    number'),
    'headings for labels': markdown.replace(/^- \*\*(.*?):\*\* ?/gm, '### $1\n').replaceAll('  - ', '- '),
  }))
    it(`is the same with ${how}`, () => assert.deepEqual(parseSummary(saved), summary));

  it('finds none in other text', () => assert.equal(parseSummary('# Notes\n- milk\n- bread'), undefined));

  it('gives whatever it reads from damaged text in a form that it reads again unchanged', () => {
    const junk = fc.oneof(
      piece,
      fc.constantFrom('\n', '\r', '\n  - ', '\n- **Key files:**', '\0', '\ud800'),
      fc.string({ unit: 'binary' }),
    );
    const damage = fc.array(fc.tuple(fc.nat(markdown.length), fc.nat(20), junk), { maxLength: 12 });
    const check = (changes) => {
      const read = parseSummary(
        changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), markdown),
      );
      if (read) assert.deepEqual(parseSummary(renderSummary(read).markdown), read);
    };
    fc.assert(fc.property(damage, check), { ...SEEDED, numRuns: 2_000 });
  });
});
