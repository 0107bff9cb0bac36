import assert from 'node:assert/strict';
import { emptySummary } from '../../../src/document/summary';
import { applyEdits, editsBetween, isUnchanged } from '../../../src/summary/edits';

const deciding = (...texts) => ({ ...emptySummary(), decisions: texts.map((text) => ({ text, line: null })) });
const [REDIS, CENTS, UTC] = ['Use Redis for the session cache.', 'Store amounts in cents.', 'Keep times in UTC.'];

describe("the user's edits", () => {
  it('are none between equal summaries', () => {
    assert.ok(isUnchanged(editsBetween(deciding(REDIS), deciding(REDIS))));
    assert.ok(!isUnchanged(editsBetween(deciding(REDIS), deciding())));
  });

  it('carry over to a newer summary, once however often they are applied', () => {
    const edits = editsBetween(deciding(REDIS), deciding(CENTS));
    const newer = applyEdits(deciding(REDIS, UTC), edits);
    assert.deepEqual(newer, deciding(UTC, CENTS));
    assert.deepEqual(applyEdits(newer, edits), newer);
  });

  it('keep a deleted item deleted when it is reworded, and spare its neighbour', () => {
    const newer = deciding('We use Redis for the session cache now.', 'Use Redis for the job queue.');
    assert.deepEqual(
      applyEdits(newer, editsBetween(deciding(REDIS), deciding())),
      deciding('Use Redis for the job queue.'),
    );
  });

  it('hold a rewritten goal until the task changes', () => {
    const aiming = (goal) => ({ ...emptySummary(), goal });
    const edits = editsBetween(aiming('fix it'), aiming('Fix the exporter'));
    assert.deepEqual(
      ['fix it', 'Add a theme'].map((goal) => applyEdits(aiming(goal), edits).goal),
      ['Fix the exporter', 'Add a theme'],
    );
  });

  it('follow a key file by its path', () => {
    const naming = (why) => ({ ...emptySummary(), keyFiles: [{ path: 'a.ts', why, line: null }] });
    assert.deepEqual(
      applyEdits(naming('edited 2 times'), editsBetween(naming('edited once'), naming('the parser'))),
      naming('the parser'),
    );
  });
});
