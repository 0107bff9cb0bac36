import assert from 'node:assert/strict';
import { appendFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../../src/l10n/problem';
import { LineSplitter, MAX_LINE_BYTES } from '../../../src/transcript/lines';
import { EmptyTranscript, Tail } from '../../../src/transcript/tail';
import { temporaryFile, temporaryFolder } from '../../support/folder';
import { transcript } from '../../support/transcript';

const linesOf = (...prompts) => prompts.reduce((log, text) => log.prompt(text), transcript()).text();

class Heard {
  said = [];
  see(event) {
    if (event.kind === 'prompt') this.said.push(event.text);
    if (event.kind === 'skippedLine') this.said.push(`skipped ${event.at.line}`);
  }
}

function follow(content, path = temporaryFile(content)) {
  const tail = new Tail(path, () => new Heard());
  return { path, tail, read: async () => [...(await tail.read()).said] };
}

describe('following a transcript', () => {
  it('folds appended lines once, also when reads overlap', async () => {
    const { path, tail, read } = follow(linesOf('one'));
    const fold = await tail.read();
    appendFileSync(path, linesOf('one', 'two').slice(linesOf('one').length));
    assert.deepEqual(await Promise.all([read(), read()]), [
      ['one', 'two'],
      ['one', 'two'],
    ]);
    assert.equal(await tail.read(), fold);
  });

  it('waits for a half-written line, and takes a whole one that has no line break', async () => {
    const bytes = Buffer.from(linesOf('one', '한글'));
    const cut = bytes.indexOf('한') + 1;
    const { path, read } = follow(bytes.subarray(0, cut));
    assert.deepEqual(await read(), ['one']);
    for (const rest of [bytes.subarray(cut, -1), '\n']) {
      appendFileSync(path, rest);
      assert.deepEqual(await read(), ['one', '한글']);
    }
  });

  it('reads a last line again that turns out to be two records joined', async () => {
    const { path, read } = follow(linesOf('one', 'two').trimEnd());
    await read();
    appendFileSync(path, linesOf('one', 'two', 'three').slice(linesOf('one', 'two').length));
    assert.deepEqual(await read(), ['one', 'two', 'three']);
  });

  const replacements = {
    truncated: (path) => truncateSync(path, linesOf('one').length),
    'rewritten at the same length': (path) => writeFileSync(path, linesOf('uno', 'dos')),
    'rewritten longer': (path) => writeFileSync(path, linesOf('a', 'b', 'c')),
    'replaced by a file that ends alike': (path) => renameSync(temporaryFile(linesOf('uno', 'two')), path),
  };
  for (const [how, replace] of Object.entries(replacements)) {
    it(`starts again when the file is ${how}`, async () => {
      const { path, read } = follow(linesOf('one', 'two'));
      const before = await read();
      replace(path);
      assert.notDeepEqual(await read(), before);
      assert.deepEqual(await read(), await follow('', path).read());
    });
  }

  it('names a deleted file, and goes on when it is back', async () => {
    const { path, read } = follow(linesOf('one'));
    await read();
    rmSync(path);
    await assert.rejects(read(), { message: `Cannot read ${path}: it does not exist.` });
    writeFileSync(path, linesOf('uno'));
    assert.deepEqual(await read(), ['uno']);
  });

  it('reads CRLF, a byte order mark and blank lines as a clean file', async () => {
    const saved = `\ufeff${linesOf('one', 'two').replaceAll('\n', '\r\n \r\n\n')}`;
    assert.deepEqual(await follow(saved).read(), ['one', 'two']);
  });

  it('skips and counts each line that is not JSON', async () => {
    assert.deepEqual(await follow(`A title\n${linesOf('one')}{"torn\n`).read(), ['skipped 1', 'one', 'skipped 3']);
  });

  it('parses a line of 64 MiB and skips a longer one', () => {
    const values = [];
    const lines = new LineSplitter(0, (record) => values.push(record?.fields));
    const longest = Buffer.alloc(MAX_LINE_BYTES + 1, ' ')
      .fill('{}', 0, 2)
      .fill('\n', MAX_LINE_BYTES);
    for (const chunk of [longest, Buffer.from(' '), longest, Buffer.from('{"type":"a"}\n')]) lines.push(chunk);
    assert.deepEqual([MAX_LINE_BYTES, values], [2 ** 26, [{}, undefined, { type: 'a' }]]);
  });
});

describe('a file that is no session', () => {
  const refused = {
    empty: ['', /is empty/],
    prose: ['Dear reader\n', /not a Claude Code transcript/],
    'another log': ['{"type":"user","name":"Ana"}\n{"level":"info"}\n', /not a Claude Code transcript/],
    'UTF-16': [Buffer.from(linesOf('one'), 'utf16le'), /UTF-8/],
    "a subagent's": [transcript().prompt('Warmup', { isSidechain: true }).text(), /subagent/],
  };
  for (const [what, [content, cause]] of Object.entries(refused)) {
    it(`is refused by name: ${what}`, async () => {
      const { path, read } = follow(content);
      const error = await read().catch((thrown) => thrown);
      assert.ok(error instanceof Problem && error.message.includes(path));
      assert.match(error.message, cause);
      assert.equal(error instanceof EmptyTranscript, what === 'empty');
    });
  }

  it('is refused without being read to its end', async () => {
    const table = 'id,name,street,town,country,total\n'.repeat(100_000);
    const { tail, read } = follow(table);
    await assert.rejects(read(), /not a Claude Code transcript/);
    assert.ok(tail.offset < table.length / 4);
  });

  it('is refused if it is a folder or is missing', async () => {
    await assert.rejects(follow('', temporaryFolder()).read(), /is not a file/);
    await assert.rejects(follow('', join(temporaryFolder(), 'gone')).read(), /does not exist/);
  });
});
