import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseSummary } from '../../../src/document/parse';
import { goalOf } from '../../../src/document/summary';
import { formatSnapshot, parseSnapshot } from '../../../src/snapshots/format';
import { localTime } from '../../../src/text/local-time';

const FACTS = {
  session: 's',
  time: '2026-01-15T09:00:00.000Z',
  trigger: 'save',
  level: 'red',
  metrics: { context: null },
};
const BODY = '## Session state\n- **Goal:** Fix the login.\n- **Decisions made:**\n  - Use tabs.';
const FILE = formatSnapshot(FACTS, BODY);

describe('a snapshot file', () => {
  it('gives back its facts and its text, whatever the branch is called', () => {
    const branch = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('true', '1.0', 'a: b', '---', 'a\n---\nb'),
    );
    const property = fc.property(branch, (name) => {
      const facts = { ...FACTS, branch: name };
      assert.deepEqual(parseSnapshot(formatSnapshot(facts, BODY)), { facts, markdown: BODY });
    });
    fc.assert(property, { seed: 9 });
  });

  const saved = {
    CRLF: FILE.replaceAll('\n', '\r\n'),
    'a byte order mark and blank lines': `\ufeff\n\n${FILE.replaceAll('\n', ' \n\n')}`,
    'other letter case': FILE.replace('session:', 'Session:').replace('red', 'RED').replace('save', 'Save'),
    'a title above': `# Before the refactoring\n\n${FILE}`,
    'a field from a later version': FILE.replace('format: 1', 'format: 2\ncolour: blue'),
  };
  for (const [how, text] of Object.entries(saved)) {
    it(`reads the same with ${how}`, () => {
      const { facts, markdown } = parseSnapshot(text);
      assert.deepEqual([facts, parseSummary(markdown)], [FACTS, parseSummary(BODY)]);
    });
  }

  it('keeps a title above the front matter in its text', () => {
    assert.equal(parseSnapshot(`# Mine\n${FILE}`).markdown, `# Mine\n\n${BODY}`);
  });

  it('loses only the field that is spoilt', () => {
    const { facts } = parseSnapshot(FILE.replace(FACTS.time, 'teatime'));
    assert.deepEqual(facts, { ...FACTS, time: undefined });
  });

  it('takes text between two rules for text', () => {
    for (const text of ['---\nMode: BUILD\n---\nNotes', '# Notes\n---\ntime: 2026-01-15\n---\nMore'])
      assert.deepEqual(parseSnapshot(text), { facts: {}, markdown: text });
  });

  it('is read whatever is done to it', () => {
    const marks = ['\n', '---\n', ': ', '&a ', '*a', '!!js/function ', '[', '{', '**', '- ', '\0', '<<: ', '+275760'];
    const edit = fc.tuple(fc.nat(FILE.length), fc.nat(12), fc.oneof(fc.constantFrom(...marks), fc.string()));
    const property = fc.property(fc.array(edit), (edits) => {
      const text = edits.reduce((file, [at, cut, added]) => file.slice(0, at) + added + file.slice(at + cut), FILE);
      const { facts, markdown } = parseSnapshot(text);
      assert.ok(markdown.length <= text.length && (goalOf(parseSummary(markdown)) ?? '').length <= text.length);
      assert.match(localTime(new Date(facts.time ?? 0)).day, /^\d{4}-\d\d-\d\d$/);
    });
    fc.assert(property, { seed: 10, numRuns: 1000 });
  });
});
