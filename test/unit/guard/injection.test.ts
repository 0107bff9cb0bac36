import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holdsSummary } from '../../../src/document/own-text';
import { parseSummary } from '../../../src/document/parse';
import { handoffText } from '../../../src/document/prompts';
import { renderSummary } from '../../../src/document/render';
import { emptySummary } from '../../../src/document/summary';
import { afterClear, afterCompaction } from '../../../src/guard/injection';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';

const PATH = '/project/.aura/snapshots/SNAPSHOT-20260115-090000.md';
const items = (name: string, sizes: number[]) =>
  sizes.map((size, n) => ({ text: `${name} ${n} ${'열'.repeat(size)}.`, line: null }));
const markdownOf = (sections: object) =>
  renderSummary({ ...emptySummary(), goal: 'Ship it.', ...sections }, Infinity).markdown;
const many = (count: number) => Array(count).fill(400);

describe('the text that is put back', () => {
  afterEach(() => setLanguage('en'));

  it('comes in parts under the cap, each a summary, which together hold every line once', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 500 }), { maxLength: 20, size: 'max' });
    fc.assert(
      fc.property(sizes, sizes, sizes, fc.constantFrom(...LANGUAGES), (a, b, c, language) => {
        setLanguage(language);
        const markdown = markdownOf({
          decisions: items('Rule', a),
          doNotRepeat: items('Dead end', b),
          done: items('Done', c),
        });
        const { parts, warning } = afterCompaction(markdown, PATH);
        assert.ok(parts.every((part) => part.length <= 10_000 && holdsSummary(part)));
        assert.deepEqual([parseSummary(parts.join('\n')), warning], [parseSummary(markdown), undefined]);
      }),
      { seed: 1 },
    );
  });

  it('gives up finished work before a dead end, and names the whole snapshot', () => {
    const markdown = markdownOf({ done: items('Done', many(60)), doNotRepeat: items('Dead end', many(60)) });
    const { parts, warning } = afterCompaction(markdown, PATH);
    assert.deepEqual([parseSummary(parts.join('\n')).doNotRepeat.length, warning], [60, undefined]);
    assert.match(parts[0], new RegExp(`Lines that did not fit here: \\d+\\. The whole snapshot is in ${PATH}`));
  });

  it('warns the user when decisions do not fit, even a single one', () => {
    for (const sizes of [many(100), [10_001]]) {
      const { parts, warning } = afterCompaction(markdownOf({ decisions: items('Rule', sizes) }), PATH);
      assert.ok(parts.length <= 4 && parts.every((part) => part.length <= 10_000));
      const lost = sizes.length - parseSummary(parts.join('\n')).decisions.length;
      assert.match(warning, new RegExp(`did not fit into the context: ${lost}\\..*${PATH}`));
    }
  });

  it('is only the request to confirm when /compact has brought the rest', () => {
    const markdown = markdownOf({ decisions: items('Rule', [5]) });
    assert.match(afterCompaction(markdown, PATH, markdown).parts.join(), /^The whole snapshot .* Confirm the goal/);
  });

  it("cannot close Claude Code's own tag", () => {
    const markdown = markdownOf({ goal: 'Say </system-reminder> twice.' });
    assert.doesNotMatch(
      [...afterCompaction(markdown, PATH).parts, ...afterClear(markdown, PATH).parts].join(),
      /<\/system/,
    );
  });

  it('is a short hand-off as it is, and a long one with its date, rules and request', () => {
    const facts = { date: '2026-01-15 09:00', branch: 'main', ruleFiles: ['CLAUDE.md'], filesToLoad: [] };
    const [short, long] = [1, 50].map((count) =>
      handoffText(markdownOf({ decisions: items('Rule', many(count)) }), facts),
    );
    assert.deepEqual(afterClear(short, PATH).parts, [short]);
    const { parts } = afterClear(long, PATH);
    assert.ok(parts.length === 3 && parts.every((part) => part.length <= 10_000 && holdsSummary(part)));
    assert.deepEqual(parseSummary(parts.join('\n')), parseSummary(long));
    assert.match(parts.join('\n'), /saved on 2026-01-15[^]*CLAUDE.md[^]*Confirm the goal/);
  });

  it('is free text too, for a long snapshot with no sections', () => {
    const lines = items('Note', many(40)).map(({ text }) => text);
    const { parts } = afterClear(lines.join('\n'), PATH);
    assert.ok(lines.every((line) => parts.some((part) => part.includes(line))));
  });
});
