import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import fc from 'fast-check';
import { Session } from '../../../src/session/session';
import { readStatus } from '../../../src/session/status';
import { summarise } from '../../../src/session/summarise';
import { countCompactions } from '../../../src/transcript/earlier';
import { temporaryFile } from '../../support/folder';
import { randomSession } from '../../support/random-session';
import { workplace } from '../../support/session';

// Health counts lines from where reading began, so its evidence is compared by byte offset.
const withoutLines = (value) => JSON.stringify(value, (key, field) => (key === 'line' ? undefined : field));

describe('any chunking of a transcript', () => {
  it('gives the health and the summary of the whole file', async () => {
    const { setup } = workplace();
    async function stateOf(session) {
      const found = await readStatus(session, setup);
      const [{ health, window, segment }, compactions] = [found, await countCompactions(found.session.path)];
      const { id, skippedLines, reach, turnEnd } = segment;
      const status = withoutLines({ health, window, compactions, id, skippedLines, reach, turnEnd });
      return { status, summary: (await summarise(session, setup)).summary };
    }

    const cut = fc.tuple(fc.nat(), fc.constantFrom('anywhere', 'before a line break', 'after one'));
    const property = fc.asyncProperty(randomSession, fc.array(cut, { maxLength: 6 }), async (log, cuts) => {
      const bytes = Buffer.from(log.text());
      const firstLine = bytes.indexOf('\n');
      const ends = cuts.map(([seed, where]) => {
        const at = firstLine + (seed % (bytes.length - firstLine));
        return where === 'anywhere' ? at : bytes.indexOf('\n', at) + Number(where === 'after one');
      });
      const followed = new Session('id', temporaryFile(''), undefined);
      let [start, state] = [0, undefined];
      for (const end of [...ends.sort((a, b) => a - b), bytes.length]) {
        appendFileSync(followed.path, bytes.subarray(start, end));
        [start, state] = [end, await stateOf(followed)];
      }
      assert.deepEqual(state, await stateOf(new Session('id', followed.path, undefined)));
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });
});
