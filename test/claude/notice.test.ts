import assert from 'node:assert/strict';
import { occurrences, useClaude } from './guarded';

describe('the line at the end of a turn', () => {
  const claude = useClaude();

  it('shows in Claude Code, and costs no tokens', async () => {
    const product = claude.guarded();
    const session = await claude.interactive(product);
    claude.api.queue('turn', { text: 'Done.', usage: { cache_read_input_tokens: 210_000 } });
    session.submit('Build the invoice export.');
    await session.waitFor(/🟡\s+The session is getting heavy \(53% of the context\)/);
    await session.waitForStatus('idle');
    session.submit('Go on, please.');
    assert.equal(occurrences((await claude.api.waitFor('turn', 'Go on, please.')).text, 'getting heavy'), 0);
    assert.equal(await product.lastFailure(), undefined);
  });
});
