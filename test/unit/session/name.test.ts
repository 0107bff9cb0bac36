import assert from 'node:assert/strict';
import { titleOf } from '../../../src/session/name';
import { sessionRows } from '../../../src/views/sessions';
import { shortName } from '../../../src/views/short-name';
import { statusOf } from '../../support/session';
import { transcript } from '../../support/transcript';

const nameOf = async (log) => titleOf(await statusOf(log.reply()));

describe("a session's name", () => {
  const NAMES = {
    'Fix the login check.': 'Fix the login check.',
    'Hey Claude, can you please add a linter to the build?': '…add a linter to the build?',
    'Speed up @src/parsers/date/parse.ts for long inputs.': 'Speed up parse.ts for long inputs.',
    'Implement the following plan:\n\n# Invoice export as CSV\n\n1. Add the route.': 'Invoice export as CSV',
  };
  for (const [prompt, name] of Object.entries(NAMES))
    it(`is “${name}”`, async () => assert.equal(await nameOf(transcript().prompt(prompt)), name));

  it('passes over a greeting, and stays the same when the task changes', async () => {
    const log = transcript().prompt('hi').reply().prompt('Fix the login check.').edit('src/auth.ts').reply();
    assert.equal(await nameOf(log.prompt('Write a script that resizes photos.')), 'Fix the login check.');
  });

  it('keeps its subject in a narrow row', () => {
    const names = [
      'Fix the login check.',
      'Add a linter to the build',
      'Please could you now update the invoice export',
    ];
    assert.deepEqual(
      names.map((name) => shortName(name, 23)),
      ['Fix the login check.', 'Add linter build', 'update invoice export'],
    );
  });

  it('is the goal of the hand-off that it began with', async () => {
    const log = transcript().hookContext('## Session state\n- **Goal:** Build the invoice export.').prompt('Go on');
    assert.equal(await nameOf(log), 'Build the invoice export.');
  });
});

describe('the rows of a list of sessions', () => {
  const row = (branch, project) => ({ session: { id: 'a', project }, branch, time: 0, problem: undefined });
  const rows = (...all) => sessionRows(all, ['/shop'], 2 * 3_600_000);
  const descriptions = (...all) => rows(...all).map(({ description }) => description.replace('2 hours ago', 'age'));

  it('name a branch or a folder only where they differ, and a worktree once', () => {
    assert.deepEqual(descriptions(row('main', '/shop'), row('main', '/shop')), ['age', 'age']);
    assert.deepEqual(descriptions(row('main', '/shop'), row('tax', '/shop')), ['age · main', 'age · tax']);
    assert.deepEqual(descriptions(row('main', '/shop'), row('tax', '/tax')), ['age · shop · main', 'age · tax']);
  });

  it("name in a side bar only the last part of a branch that differs from the same folder's others", () => {
    const all = rows(row('main', '/shop'), row('feature/totals', '/shop'), row('tax', '/tax'));
    assert.deepEqual(
      all.map(({ shortDescription }) => shortDescription),
      ['2h · main', '2h · totals', '2h'],
    );
  });
});
