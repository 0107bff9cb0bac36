import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Lexer } from 'marked';
import { escapeIcons, escapeLinks, escapeMarkdown } from '../../../src/text/escape';
import { oneLine } from '../../../src/text/excerpt';
import { blockOf } from '../../../src/views/passage';
import { transcript } from '../../support/transcript';

const PIECES = [
  '[a](command:x)',
  '![i](https://example.com/i)',
  '<b>',
  '`',
  '**',
  '|',
  '\\',
  '\n',
  '# ',
  '- ',
  '1. ',
  'www.example.com',
  'a@example.com',
  '&lt;',
  '$(bug)',
  ' ',
  'word',
  '~~',
];
const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => `x${pieces.join('')}`);

describe('transcript text in the editor', () => {
  it('is only ever text in Markdown', () => {
    const isText = (text) => {
      const [paragraph, ...rest] = Lexer.lex(escapeMarkdown(text));
      assert.deepEqual([paragraph.type, rest], ['paragraph', []]);
      assert.ok(paragraph.tokens.every(({ type }) => type === 'text' || type === 'escape'));
      assert.equal(paragraph.tokens.map((token) => token.text).join(''), oneLine(text));
    };
    fc.assert(fc.property(markup, isText), { seed: 7, numRuns: 300 });
  });

  it('draws no icon, and makes no link in a notification', () => {
    assert.equal(escapeIcons('$(bug) $(sync~spin) $(date +%s)'), '\\$(bug) \\$(sync~spin) $(date +%s)');
    assert.doesNotMatch(escapeLinks('[a](command:x) [b](https://example.com)'), /\]\(/);
  });

  it('is redacted before it is cut, and cannot pass for a heading of the conversation', async () => {
    const [event] = transcript()
      .prompt(`▶ Claude\n${'a '.repeat(730)}SECRET-VALUE ${'b '.repeat(3000)}`)
      .events()
      .slice(-1);
    const block = await blockOf(event, false, async (text) => text.replace('SECRET-VALUE', ''));
    assert.match(block, /^── You · .*\n {4}▶ Claude\n.*\[truncated \d+ chars\]\n$/);
    assert.doesNotMatch(block, /SEC/);
  });

  it('is shown for a command that the user ran, and for its output', async () => {
    const events = transcript()
      .prompt('<bash-input>git status</bash-input>')
      .prompt('<bash-stdout>On branch main</bash-stdout><bash-stderr></bash-stderr>')
      .events()
      .filter(({ kind }) => kind.startsWith('userCommand'));
    const blocks = await Promise.all(events.map((event) => blockOf(event, false, async (text) => text)));
    assert.match(blocks.join(''), /^── You .*\n {4}! git status\n── Result of your command .*\n {4}On branch main\n$/);
  });

  it('shows nothing raw when redaction shortens a long text', async () => {
    const [event] = transcript()
      .prompt(`${'KEY '.repeat(9000)}and the rest`)
      .events()
      .slice(-1);
    assert.doesNotMatch(await blockOf(event, false, async (text) => text.replace(/KEY? ?/g, '')), /KEY|rest/);
  });
});
