import assert from 'node:assert/strict';
import { termsIn } from '../../../src/recall/query';
import { Project } from '../../../src/session/search/project';
import { Search } from '../../../src/session/search/search';
import { draftOf, resultRow } from '../../../src/views/search-results';
import { recalling } from './recalling';

describe("a result in the editor's search", () => {
  async function bestOf(fill: (log) => unknown, query: string) {
    const { log, written, setup, project } = recalling();
    fill(log.prompt('Go on.'));
    const [search, terms] = [new Search(setup), termsIn(query)];
    await search.addSession(written(), new Project(setup, project));
    const [hit] = await search.best(terms, 1);
    const { label, detail } = resultRow(hit, terms, undefined);
    return { label, detail: detail.replace(/ · [\d-]+ [\d:]+/, ''), draft: await draftOf(hit, terms) };
  }

  it('shows the sentence with the words, from near the first of them', async () => {
    const sentence = 'After looking through every one of the many old reports we found that the walrus sleeps.';
    assert.deepEqual(await bestOf((log) => log.reply(`Hello.\n- ${sentence}`), 'walrus'), {
      label: '…found that the walrus sleeps.',
      detail: 'Claude',
      draft: sentence,
    });
  });

  it('names a command once, and never drafts one that failed as one that works', async () => {
    const fill = (log) => log.failedBash('make zoo', 'no walrus here');
    const draft = 'Do not repeat: `make zoo`';
    assert.deepEqual(await bestOf(fill, 'zoo'), { label: '$ make zoo', detail: 'failed · Command', draft });
    assert.deepEqual(await bestOf(fill, 'walrus'), {
      label: 'no walrus here',
      detail: 'failed · Command · $ make zoo',
      draft,
    });
  });
});
