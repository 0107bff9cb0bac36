import assert from 'node:assert/strict';
import { handoffText } from '../../../src/document/handoff';
import { SHORT_FORM_CHARS, shortCommand } from '../../../src/document/prompts';
import { line } from '../../support/summary';

describe('the texts that carry a summary', () => {
  it('the short form is one line within the paste limit, with the goal and the snapshot', () => {
    const decisions = Array.from({ length: 200 }, (_, at) => line('decisions', `Rule number ${at}`));
    const command = shortCommand([line('goal', 'Export invoices '.repeat(100)), ...decisions], 'notes/state.md');
    assert.ok(command.length <= SHORT_FORM_CHARS);
    assert.match(command, /^\/compact Goal: Export invoices.*Rule number 0 .*read notes\/state.md before going on\.$/);
  });

  it('a hand-off states its date, branch, rule files and files to load, when it has them', () => {
    const facts = { date: '2026-01-15', branch: 'tax', ruleFiles: ['CLAUDE.md'], filesToLoad: ['a.ts'] };
    assert.match(handoffText('STATE', facts), /2026-01-15.*`tax`.*STATE.*`CLAUDE.md`.*`a.ts`/s);
    assert.doesNotMatch(
      handoffText('STATE', { ...facts, branch: undefined, ruleFiles: [], filesToLoad: [] }),
      /branch|rules|Load/,
    );
  });
});
