import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SECTIONS } from '../../../src/document/headings';
import { parseSummary } from '../../../src/document/parse';
import { renderSummary } from '../../../src/document/render';
import { isLasting, linesIn } from '../../../src/document/summary';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { oneLine } from '../../../src/text/excerpt';
import { line, textsIn } from '../../support/summary';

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
const text = fc
  .array(piece, { minLength: 1, maxLength: 5 })
  .map((pieces) => oneLine(pieces.join('')))
  .filter((words) => words !== '');
const kinds = fc.constantFrom({ source: 'pin' }, { source: 'noted' }, { source: 'said', isRule: true });
const linesOf = (section, maxLength) =>
  fc.array(
    fc.tuple(text, kinds).map(([words, kind]) => line(section, words, kind)),
    { maxLength },
  );
const summaries = fc
  .tuple(
    fc.array(
      text.map((words) => line('goal', words)),
      { maxLength: 1 },
    ),
    ...SECTIONS.slice(1).map((section) => linesOf(section, 8)),
  )
  .map((sections) => SECTIONS.flatMap((section) => linesIn(sections.flat(), section)));
const listed = (count, section, word) =>
  Array.from({ length: count }, (_, at) => line(section, `${word} number ${at}`));
const GOAL = line('goal', 'Export invoices', { source: 'said' });

describe('rendering a summary', () => {
  afterEach(() => setLanguage('en'));

  it('gives the six sections in order, and says which are empty', () => {
    assert.equal(
      renderSummary([GOAL, ...listed(1, 'pending', 'Step')]).markdown,
      `## Session state
- **Goal:** Export invoices
- **Decisions made:** None found
- **Done:** None found
- **Pending:**
  - [Claude] Step number 0
- **Key files:** None found
- **Do not repeat:** None found`,
    );
  });

  it('keeps decisions, dead ends, the goal and the start of Pending and Key files at any budget', () => {
    const check = (summary, budget) => {
      const { markdown, isOverBudget } = renderSummary(summary, budget);
      const read = parseSummary(markdown);
      assert.deepEqual(read.filter(isLasting), summary.filter(isLasting));
      assert.deepEqual(textsIn(read, 'goal'), textsIn(summary, 'goal'));
      for (const section of ['pending', 'keyFiles'])
        assert.deepEqual(textsIn(read, section).slice(0, 5), textsIn(summary, section).slice(0, 5));
      assert.equal(isOverBudget, markdown.length > budget);
      if (isOverBudget) assert.ok(linesIn(read, 'done').every(({ source }) => source === 'pin'));
    };
    fc.assert(fc.property(summaries, fc.nat(900), check), SEEDED);
  });

  it('leaves out the oldest of Done first, then the last of Pending, and says how many', () => {
    const whole = [...listed(40, 'done', 'Done'), ...listed(40, 'pending', 'Step')];
    const roomy = renderSummary(whole, 1800);
    assert.deepEqual(
      [textsIn(roomy.summary, 'done').at(-1), textsIn(roomy.summary, 'pending').length],
      ['Done number 39', 40],
    );
    const { markdown, summary } = renderSummary(whole, 600);
    assert.deepEqual([textsIn(summary, 'done'), textsIn(summary, 'pending')[0]], [[], 'Step number 0']);
    assert.ok(markdown.includes(`(${40 - textsIn(summary, 'pending').length} more left out)`));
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
  const summary = [GOAL, ...listed(2, 'decisions', 'Rule'), ...listed(1, 'doNotRepeat', 'Path')];
  const { markdown } = renderSummary(summary);

  for (const [how, saved] of Object.entries({
    CRLF: markdown.replaceAll('\n', '\r\n'),
    'a byte order mark': `\ufeff${markdown}`,
    'blank lines': markdown.replaceAll('\n', '\n\n'),
    'other letter case': markdown.replace(/\*\*.*?\*\*/g, (label) => label.toUpperCase()),
    'text around it': `# My notes\n\n${markdown}\n\nSee you on Monday.`,
    'other bullets and tabs': markdown.replaceAll('  - ', '\t* '),
    'a comment in a list': markdown.replace('\n  - [Claude] Rule number 1', '\n  <!-- check later -->$&'),
    'an item commented out': markdown.replace('\n- **Done', '\n<!--\n  - Maybe a queue\n-->$&'),
    'a rule and a heading in a list': markdown.replace(
      '\n  - [Claude] Rule number 1',
      '\n\n  ---\n  ### Libraries\n$&',
    ),
    'notes below it': `${markdown}\n## My notes\n\n  - Call the bank`,
    'a second line under the goal': markdown.replace('Export invoices', 'Export\n  - invoices'),
    'marks that a formatter escaped': markdown.replaceAll('[Claude]', '\\[Claude\\]'),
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
    const inOrder = (lines) => SECTIONS.flatMap((section) => linesIn(lines, section));
    const check = (changes) => {
      const read = parseSummary(
        changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), markdown),
      );
      if (read) assert.deepEqual(inOrder(parseSummary(renderSummary(read).markdown)), inOrder(read));
    };
    fc.assert(fc.property(damage, check), { ...SEEDED, numRuns: 2_000 });
  });
});
