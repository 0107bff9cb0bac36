import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { sessionInFile } from '../../../src/session/session';
import { countCompactions } from '../../../src/transcript/earlier';
import { temporaryFile } from '../../support/folder';
import { statusOf } from '../../support/session';
import { transcript } from '../../support/transcript';

describe('what lies before the last segment', () => {
  it('is searched across lines of any length, and talk of a boundary is none', async () => {
    const boundary = { type: 'system', subtype: 'compact_boundary' };
    const log = transcript().title('The export').compaction().bash('cat big', 'x'.repeat(2_500_000)).compaction();
    log.prompt(JSON.stringify(boundary)).tool('Read', boundary).bash('cat big', 'x'.repeat(1_100_000));
    const status = await statusOf(log);
    assert.deepEqual(
      [await countCompactions(status.session.path), status.title, status.health.counts[0].value],
      [2, 'The export', 2],
    );
  });

  it('holds a compaction once, wherever a read of the search ends in its line', async () => {
    const boundary = JSON.stringify({ parentUuid: null, type: 'system', subtype: 'compact_boundary', level: 'info' });
    const path = temporaryFile('');
    for (let after = 1024 * 1024 - boundary.length - 10; after < 1024 * 1024 + 10; after += 7) {
      writeFileSync(path, `{}\n${boundary}\n${' '.repeat(after)}\n`);
      assert.equal(await countCompactions(path), 1);
    }
  });

  it('gives the name that the user chose before a generated title', async () => {
    const log = transcript().raw({ type: 'custom-title', customTitle: 'Mine' }).title('Generated');
    assert.equal((await statusOf(log)).title, 'Mine');
    assert.equal((await statusOf(transcript().raw(log.text().trim()).compaction())).title, 'Mine');
  });

  it('does not lend a resumed session the id of the one that it copied', async () => {
    const log = transcript({ sessionId: 'old-session' }).compaction();
    log.prompt('Go on', { sessionId: 'new-session' });
    assert.equal((await sessionInFile(temporaryFile(log.text()))).id, 'new-session');
  });
});
