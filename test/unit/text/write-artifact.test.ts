import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { writeArtifact } from '../../../src/index';
import { temporaryFile, temporaryFolder } from '../../support/folder';

describe('writeArtifact', () => {
  it('writes a string exactly and uncut, making its folders', async () => {
    const [path, text] = [join(temporaryFolder(), 'a', 'b', 'out.txt'), `\ufeff ${'한😀\r\n'.repeat(20_000)}`];
    await writeArtifact(path, text);
    assert.equal(readFileSync(path, 'utf8'), text);
  });

  it('round-trips any JSON value', async () => {
    const path = temporaryFile('');
    const property = fc.asyncProperty(fc.array(fc.jsonValue()), async (value) => {
      await writeArtifact(path, value);
      assert.equal(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))), JSON.stringify(value));
    });
    await fc.assert(property, { seed: 5, numRuns: 20 });
  });

  it('shows a reader only whole contents while several write, and leaves no other file', async () => {
    const contents = [...'abcdef'].map((letter) => letter.repeat(600_000));
    const path = temporaryFile(contents[0], 'out.txt');
    let isWriting = true;
    const writes = Promise.all(contents.map((text) => writeArtifact(path, text))).finally(() => (isWriting = false));
    while (isWriting) {
      assert.ok(contents.includes(readFileSync(path, 'utf8')));
      // Windows lets no file be replaced while it is read, so there the reader has to leave gaps.
      await (process.platform === 'win32' ? sleep(100) : nextTurn());
    }
    await writes;
    assert.deepEqual(readdirSync(dirname(path)), ['out.txt']);
  });

  it('keeps the old file if the value cannot be written', async () => {
    const path = temporaryFile('old');
    await assert.rejects(writeArtifact(path, { toJSON: () => assert.fail('no form') }), /no form/);
    assert.equal(readFileSync(path, 'utf8'), 'old');
  });
});
