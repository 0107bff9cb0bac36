import assert from 'node:assert/strict';
import { runClaude } from '../rig/claude-code';
import { until } from '../rig/until';
import type { Product } from '../support/product';
import { DECISION, RULE, STATE, useClaude } from './guarded';

async function startFresh(product: Product, sessionId: string) {
  await until(() => product.read(product.transcriptPath(sessionId)).includes('"end_turn"'));
  assert.match(product.cli(['handoff', sessionId]).stderr, /Run \/clear in/);
}

describe('a waiting restore', () => {
  const claude = useClaude();

  async function say(session, prompt: string) {
    session.submit(prompt);
    const { text } = await claude.api.waitFor('turn', prompt);
    await session.waitForStatus('idle');
    return text;
  }

  async function clear(session) {
    const { sessionId } = session.session();
    session.submit('/clear');
    await until(() => session.session().sessionId !== sessionId && session.session().status === 'idle');
  }

  it('reaches the followed session after /clear, once, and no other session', async () => {
    const product = claude.guarded();
    const session = await claude.interactive(product);
    await say(session, `Build the invoice export. ${RULE}. We will ${DECISION}.`);
    await startFresh(product, session.session().sessionId);

    const other = claude.chat(product);
    claude.holdsNone(await other.ask('A run in between.'));
    await other.send('/clear');
    claude.holdsNone(await other.ask('Another session, cleared.'));

    await clear(session);
    claude.holdsOnce(await say(session, 'First after the clear.'), ['## Session state', `[rule] “${RULE}`]);
    await session.waitFor('delivered the hand-off');
    await clear(session);
    claude.holdsNone(await say(session, 'First after the next clear.'));
  });

  it("waits, from the command line, for the project's next interactive session and not for claude -p", async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    const id = await claude.work(product, chat);
    await chat.close();
    product.cli(['snapshots', 'save', id]);
    assert.match(
      product.cli(['snapshots', 'restore', product.snapshots()[0]]).stderr,
      /Start Claude Code in my project é within an hour/,
    );

    // As from a command that an interactive session runs.
    await runClaude({ ...product, env: { ...product.env, CLAUDE_CODE_ENTRYPOINT: 'cli' } }, ['-p', 'One shot.']);
    claude.holdsNone((await claude.api.waitFor('turn', 'One shot.')).text);
    const request = await say(await claude.interactive(product), 'Good morning.');
    claude.holdsOnce(request.replace(/^The user's last message.*/gm, ''));
  });

  it("still holds the first session's decisions after three rounds of Start fresh", async () => {
    const product = claude.guarded();
    const chat = claude.chat(product);
    let id = await claude.work(product, chat);
    const rules = ['Always write dates in ISO format', 'Never log card numbers', 'Always sort the rows by customer'];
    for (const [round, rule] of rules.entries()) {
      await startFresh(product, id);
      await chat.send('/clear');
      id = (await chat.send(`${rule}.`)).session_id;
      // The last message is quoted below the summary as well.
      const request = claude.api
        .requests('turn')
        .at(-1)
        .text.replace(/^The user's last message.*/gm, '');
      claude.holdsOnce(request, [...STATE, ...rules.slice(0, round)]);
    }
  });
});
