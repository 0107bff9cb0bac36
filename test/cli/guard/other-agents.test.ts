import assert from 'node:assert/strict';
import { join } from 'node:path';
import { hooked, RULE } from './hooked';

const THEIR_RECORDS = '{"type":"session.start","data":{}}\n{"role":"user","message":{"content":"Hello"}}\n';

describe("another agent that runs Claude Code's hooks", () => {
  const INPUTS = {
    'a transcript of its own': ({ write, home }) => ({
      transcript_path: write(join(home, '.agent/projects/shop/transcripts/theirs.jsonl'), THEIR_RECORDS),
    }),
    'one that it has not written yet': ({ home }) => ({ transcript_path: join(home, 'chats/theirs.jsonl') }),
    'no transcript': () => ({ transcript_path: null }),
    'no session id': () => ({ session_id: undefined, conversation_id: 'theirs', transcript_path: null }),
    'other names for its fields': () => ({ hook_event_name: undefined, hookEventName: 'Stop' }),
  };
  for (const [name, fieldsOf] of Object.entries(INPUTS)) {
    it(`gets no answer and counts as no failure, with ${name}`, async () => {
      const hooks = hooked();
      const theirs = { session_id: 'theirs', ...fieldsOf(hooks) };
      for (const event of ['PreCompact', 'SessionStart', 'PostCompact', 'Stop'])
        assert.equal(await hooks.fire(event, theirs), '');
      assert.deepEqual([await hooks.lastFailure(), hooks.snapshots()], [undefined, []]);
    });
  }

  it('leaves a waiting hand-off to Claude Code', async () => {
    const hooks = hooked();
    hooks.guardOn();
    await hooks.fire('PreCompact');
    await hooks.call(['snapshots', 'restore', hooks.snapshots()[0]]);
    const begin = (session_id: string, transcript_path: string) =>
      hooks.fire('SessionStart', { source: 'startup', session_id, transcript_path });
    assert.equal(await begin('theirs', join(hooks.home, 'chats/theirs.jsonl')), '');
    assert.match(await begin('ours', hooks.transcriptPath('ours')), new RegExp(RULE));
  });
});
