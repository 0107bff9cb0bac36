import assert from 'node:assert/strict';
import { closeSync, openSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeWhole } from '../../src/files/write-whole';
import { replaceFile } from '../../src/snapshots/private-files';
import { temporaryFile } from '../support/folder';

/** As a virus scanner does. Returns what closes the file again. */
function holdOpen(path: string) {
  const descriptor = openSync(path, 'r');
  return () => closeSync(descriptor);
}

describe('a file that a reader has open', () => {
  const WRITERS = {
    'a setting': (path: string) => writeWhole(path, 'new'),
    'a snapshot': (path: string) => replaceFile(path, Buffer.from('new')),
  };
  for (const [name, write] of Object.entries(WRITERS)) {
    it(`is replaced once it is let go, as ${name}`, async () => {
      const path = temporaryFile('old');
      const release = holdOpen(path);
      assert.throws(() => renameSync(temporaryFile('new'), path), { code: 'EPERM' });
      setTimeout(release, 500);
      await write(path);
      assert.equal(readFileSync(path, 'utf8'), 'new');
    });

    it(`stays whole if it is never let go, as ${name}`, async () => {
      const path = temporaryFile('old');
      const release = holdOpen(path);
      await assert.rejects(write(path), { code: 'EPERM' }).finally(release);
      assert.deepEqual([readFileSync(path, 'utf8'), readdirSync(dirname(path)).length], ['old', 1]);
    });
  }
});
