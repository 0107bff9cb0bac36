import assert from 'node:assert/strict';
import { chooseSession } from '../../../src/session/following/choice';

const session = (name, attendedAt, fields = {}) => ({
  name,
  attendedAt,
  entrypoint: 'cli',
  live: undefined,
  ...fields,
});
const live = { live: { pid: 1 } };
const choose = (candidates, pointers = {}) => chooseSession(candidates, pointers)?.name;

describe('which session the light is about', () => {
  const [pinned, inEditor, inTerminal, latest] = ['pinned', 'inEditor', 'inTerminal', 'latest'].map(session);

  it('is the pinned one, else the open transcript, else the terminal, else the last attended', () => {
    const all = [pinned, inEditor, inTerminal, latest];
    assert.equal(choose(all, { pinned, inEditor, inTerminal }), 'pinned');
    assert.equal(choose(all, { inEditor, inTerminal }), 'inEditor');
    assert.equal(choose(all, { inTerminal }), 'inTerminal');
    assert.equal(choose(all), 'latest');
    assert.equal(choose([]), undefined);
  });

  it('is a live session before a claude -p run or a terminal session that has ended', () => {
    assert.equal(
      choose([session('run', 9, { entrypoint: 'sdk-cli' }), session('ended', 8), session('live', 1, live)]),
      'live',
    );
  });

  it('is a chat panel that was prompted later than a live terminal', () => {
    assert.equal(choose([session('live', 1, live), session('panel', 2, { entrypoint: 'claude-vscode' })]), 'panel');
  });
});
