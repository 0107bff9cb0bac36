import assert from 'node:assert/strict';
import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRule, asRule, fileWithRule, ruleFilesOf } from '../../../src/session/keep';
import { ruleOf } from '../../../src/views/search-results';
import { temporaryFolder } from '../../support/folder';

const HEADING = '## Kept from earlier sessions';

function projectWith(text?: string | Buffer) {
  const project = temporaryFolder();
  const path = join(project, 'CLAUDE.md');
  if (text !== undefined) writeFileSync(path, text);
  return { project, path, read: () => readFileSync(path, 'utf8') };
}

describe('keeping a line for the project', () => {
  for (const [name, before, after] of [
    ['no file', undefined, `${HEADING}\n\n- Use pnpm\n`],
    ['no last line end', '# Shop', `# Shop\n\n${HEADING}\n\n- Use pnpm\n`],
    ['a BOM and CRLF', '\ufeff# Shop  \r\n', `\ufeff# Shop  \r\n\r\n${HEADING}\r\n\r\n- Use pnpm\r\n`],
    ['our heading above another', `${HEADING}\n\n- A\n\n# Old\n`, `${HEADING}\n\n- A\n- Use pnpm\n\n# Old\n`],
    [
      'our heading, saved anew',
      `\ufeff${HEADING.toUpperCase()}\r\n* A`,
      `\ufeff${HEADING.toUpperCase()}\r\n* A\r\n- Use pnpm`,
    ],
  ])
    it(`only inserts: ${name}`, async () => {
      const { path, read } = projectWith(before);
      await addRule(path, 'Use pnpm');
      assert.equal(read(), after);
    });

  it('knows a line that either file has in other markup, but not one that only holds its words', async () => {
    const { project, path } = projectWith('1. **Use `pnpm`.**\r\n- Never use yarn\r\n');
    writeFileSync(ruleFilesOf(project).own, 'Run the linter');
    const found = await Promise.all(
      ['use pnpm', 'Run the linter.', 'Use yarn'].map((rule) => fileWithRule(project, rule)),
    );
    assert.deepEqual(found, [path, join(project, 'CLAUDE.local.md'), undefined]);
  });

  it('uses the CLAUDE.md that the project has, and leaves a link a link', async () => {
    const { project, path } = projectWith();
    mkdirSync(join(project, '.claude'));
    writeFileSync(join(project, 'AGENTS.md'), '');
    symlinkSync('../AGENTS.md', join(project, '.claude/CLAUDE.md'));
    await addRule(ruleFilesOf(project).shared, 'Use pnpm');
    assert.match(readFileSync(join(project, 'AGENTS.md'), 'utf8'), /- Use pnpm/);
    assert.deepEqual([existsSync(path), lstatSync(join(project, '.claude/CLAUDE.md')).isSymbolicLink()], [false, true]);
  });

  it('leaves a file alone that is not UTF-8', async () => {
    const bytes = Buffer.from('# Café\n', 'latin1');
    const { path } = projectWith(bytes);
    await assert.rejects(addRule(path, 'Use pnpm'), /is not UTF-8 text/);
    assert.deepEqual(readFileSync(path), bytes);
  });

  it('makes one line with no secret, and no @path that Claude Code would load', async () => {
    const text = '- Read @~/notes.md and `npm i @scope/x`\n## with DB_PASSWORD=hunter2hunter2';
    assert.equal(await asRule(text), 'Read `@~/notes.md` and `npm i @scope/x` ## with DB_PASSWORD=[REDACTED]');
    assert.equal(await asRule('Read **@docs/a.md**, mail a@b.org'), 'Read **`@docs/a.md`**, mail a@b.org');
    assert.equal(
      await asRule('See _@my_notes.md_, @app/(auth)/page.tsx and @internal/*.'),
      'See _`@my_notes.md`_, `@app/(auth)/page.tsx` and `@internal/*`.',
    );
  });

  it('wraps the whole path, and no more', async () =>
    assert.equal(
      await asRule('Never edit @src/__generated__ or @src/** (see @docs/style.md).'),
      'Never edit `@src/__generated__` or `@src/**` (see `@docs/style.md`).',
    ));

  it('leaves an @ inside a word alone', async () => {
    const text = 'Import "@/lib/db", pass "$@" and --data=@body.json, and tell josé@shop.local';
    assert.equal(await asRule(text), text);
  });

  it("words a summary's line to stand without its heading", () => {
    assert.equal(ruleOf({ section: 'decisions', text: '“Never push” (on main)' }), 'Never push (on main)');
    assert.equal(ruleOf({ section: 'doNotRepeat', text: '`make db` failed' }), 'Do not repeat: `make db` failed');
  });
});
