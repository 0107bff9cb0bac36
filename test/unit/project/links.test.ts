import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { marked } from 'marked';

const root = resolve(__dirname, '../../..');
const manual = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));

function tokensOf(path, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, href) {
  const [file, anchor] = href.split('#');
  const target = file === '' ? page : resolve(dirname(page), file);
  return existsSync(target) && (!anchor || tokensOf(target, 'heading').map(anchorOf).includes(anchor));
}

describe('the manual', () => {
  it('links only to pages, headings and pictures that exist', () => {
    const pages = ['README.md', 'CHANGELOG.md', ...manual.map((name) => join('docs', name))];
    const broken = pages.flatMap((page) =>
      tokensOf(join(root, page), 'link', 'image')
        .filter(({ href }) => !/^[a-z]+:/.test(href) && !leadsSomewhere(join(root, page), href))
        .map(({ href }) => `${page}: ${href}`),
    );
    assert.deepEqual(broken, []);
  });
});
