import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSummary } from '../../../src/document/render';
import { completes, notesIn } from '../../../src/notes/block';
import { outlookIn } from '../../../src/notes/claude-summary';
import { compactCommand } from '../../../src/notes/compact-command';
import { NOTES_REQUEST } from '../../../src/notes/request';
import { line, notes } from '../../support/summary';

const BLOCK = notes({
  Rules: ['"Never push to main"'],
  'Decisions made': ['Use SQLite, since it needs no server (user)', 'Dates are stored in UTC'],
  'Do not repeat': ['Bulk migration fails', 'Polling was too slow'],
});
const listsOf = (text) => Object.fromEntries(notesIn(text).lists);

describe("reading Claude's notes", () => {
  it('gives each list, and nothing for "none"', () => {
    const { goal, rules, done, retired } = listsOf(BLOCK);
    assert.deepEqual([goal, rules, done, retired], [['Finish the export.'], ['"Never push to main"'], [], []]);
  });

  for (const [how, text] of Object.entries({
    "inside Claude Code's frame": `Summary:\n1. Primary Request: x\n\n${BLOCK}\n\nIf you need specific details from before, read it.`,
    'with CRLF': BLOCK.replaceAll('\n', '\r\n'),
    'with headings for labels': `${BLOCK.replace(/^- \*\*(.*?):\*\* ?/gm, '### $1\n').replaceAll('  - ', '- ')}\n\nContinue the conversation from here.`,
    'under a numbered title': BLOCK.replace('## Session notes', '10. **Session Notes:**'),
    'with plain labels': BLOCK.replace(/^- \*\*(.*?):\*\*/gm, '$1:'),
    'with translated headings': BLOCK.replace('Session notes', 'Notas da sessão')
      .replace('Rules', 'Regras')
      .replace('Decisions made', 'Decisões')
      .replace('Do not repeat', 'Não repetir')
      .replaceAll('none', 'nenhum'),
    'under a title in another language': BLOCK.replace('Session notes', 'Заметки'),
    'after an earlier block': `${notes({ Rules: ['"Old"'] })}\n\nLater:\n\n${BLOCK}`,
    'before an echo of the request': `${BLOCK}\n\n${NOTES_REQUEST}`,
    'before an echo of our draft': `${BLOCK}\n\n${renderSummary([line('decisions', 'Ours')]).markdown}`,
  }))
    it(`gives the same ${how}`, () => assert.deepEqual(listsOf(text), listsOf(BLOCK)));

  it('finds none in an echo of our own /compact text', () => {
    assert.equal(notesIn(compactCommand(renderSummary([line('goal', 'Ship'), line('decisions', 'Ours')]))), undefined);
  });

  it('drops the unfinished line of a block that was cut short, and does not call that list whole', () => {
    const cut = notesIn(BLOCK.slice(0, BLOCK.indexOf('too slow')));
    assert.deepEqual(cut.lists.get('doNotRepeat'), ['Bulk migration fails']);
    assert.deepEqual([completes(cut, 'decisions'), completes(cut, 'doNotRepeat')], [true, false]);
  });
});

describe("the goal and the next step in Claude's summary", () => {
  it('come from its numbered parts if it has no notes', () => {
    const summary = `1. Primary Request and Intent:\n   Many things.\n\n7. Pending Tasks:\n   - **Add** the totals row\n     - in bold\n\n8. Current Work:\n   The invoice export is being built. Then more.\n\n9. Optional Next Step:\n   Ask.`;
    assert.deepEqual(outlookIn(summary), {
      goal: 'The invoice export is being built.',
      pending: ['Add the totals row'],
    });
  });

  it('are unknown in a summary of another shape', () => {
    assert.deepEqual(outlookIn('The work goes on.'), { goal: undefined, pending: [] });
  });
});

describe('the /compact text', () => {
  it("ends with the same request in the plugin's skill", () => {
    const skill = readFileSync(join(__dirname, '../../../plugin/skills/auto-compact/SKILL.md'), 'utf8');
    assert.ok(skill.replaceAll('\r', '').includes(NOTES_REQUEST));
  });

  it('sets older lines apart, calls itself a draft, ends with the request, and holds no terminal escape', () => {
    const summary = [line('decisions', 'Old\u001b[201~'), line('decisions', 'Older', { isEarlier: true })];
    const text = compactCommand(renderSummary(summary));
    assert.match(
      text,
      /^\/compact ## Session state[^]*\n {2}- \[Claude\] Old\n {2}- \[earlier\] \[Claude\] Older\n[^]*is a draft/,
    );
    assert.ok(text.endsWith(NOTES_REQUEST));
  });
});
