import assert from 'node:assert/strict';
import { notes } from '../support/summary';
import { occurrences, RULE, useClaude } from './guarded';

const [KEPT, RETIRED] = ['Amounts stay in cents', 'Totals go in the last row'];

describe("Claude's notes, with the real Claude Code", () => {
  const claude = useClaude();

  async function compactedTwice() {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const sessionId = await claude.work(product, chat);
    const compact = async (lists = {}) => {
      claude.api.queue('compaction', { text: `<summary>The work goes on.\n\n${notes(lists)}</summary>` });
      await chat.send('/compact');
      return chat.ask();
    };
    await compact({ 'Decisions made': [KEPT, RETIRED] });
    await compact({ Retired: [`"${RETIRED}": they now go first`] });
    return { product, chat, sessionId, compact };
  }

  it('are asked for once, and reach the request after a third compaction once, unless they were retired', async () => {
    const { compact, product } = await compactedTwice();
    const request = await compact();
    claude.holdsOnce(request, [RULE, KEPT]);
    claude.holdsNone(request, [RETIRED]);
    assert.equal(occurrences(claude.api.requests('compaction')[0].text, 'End the summary, inside its tags'), 1);
    assert.equal(await product.lastFailure(), undefined);
  });

  it('reach a fork that was made after the second', async () => {
    const { product, sessionId } = await compactedTwice();
    const fork = claude.chat(product, '--resume', sessionId, '--fork-session');
    await fork.ask();
    await fork.send('/compact');
    const request = await fork.ask();
    claude.holdsOnce(request, [RULE, KEPT]);
    claude.holdsNone(request, [RETIRED]);
  });

  it('pass through a hand-off and /clear, and then through the next compaction', async () => {
    const { product, chat, sessionId } = await compactedTwice();
    product.cli(['snapshots', 'save', sessionId]);
    product.cli(['snapshots', 'restore', 'current']);
    await chat.send('/clear');
    claude.holdsOnce(await chat.ask(), [RULE, KEPT]);
    await chat.send('/compact');
    const request = await chat.ask();
    claude.holdsOnce(request, [RULE, KEPT]);
    claude.holdsNone(request, [RETIRED]);
  });
});
