import assert from 'node:assert/strict';
import { useClaude } from './guarded';

describe('a guarded compaction, with a summariser that forgets everything', () => {
  const claude = useClaude();

  it('brings every decision and dead end back once', async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    await claude.work(product, chat);
    await chat.send('/compact');
    const request = await chat.ask();
    claude.holdsOnce(request);
    assert.equal(await product.lastFailure(), undefined);
  });
});
