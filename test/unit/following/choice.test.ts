import assert from 'node:assert/strict';
import { lastAttended } from '../../../src/following/choice';

const session = (name, attendedAt, fields = {}) => ({
  name,
  attendedAt,
  entrypoint: 'cli',
  live: undefined,
  ...fields,
});
const live = { live: { pid: 1 } };
const choose = (candidates) => lastAttended(candidates)?.name;

describe('which session the light is about', () => {
  it('is the one that was last attended', () => {
    assert.equal(choose([session('earlier', 1), session('later', 2)]), 'later');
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
