import assert from 'node:assert/strict';
import { handoffText } from '../../../src/document/handoff';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { recalling } from '../recall/recalling';

const RULE = 'Never touch the walrus folder.';
const STATE = '## Session state\n\n- **Goal:** Export the invoices as CSV.\n- **Pending:** Add the header row';

function handoffIn(language) {
  setLanguage(language);
  const text = handoffText(STATE, { date: '2026-01-15 09:00', branch: 'main', ruleFiles: [], filesToLoad: [] });
  setLanguage('en');
  return text;
}

describe('words that are typed beside a pasted hand-off', () => {
  for (const [name, prompt] of [
    ...LANGUAGES.map((language) => [`below one in ${language}`, () => `${handoffIn(language)}\n\n${RULE}`]),
    ...LANGUAGES.map((language) => [`above one in ${language}`, () => `${RULE}\n\n${handoffIn(language)}`]),
    ['beside a marked paste', () => `<pasted_content>${handoffIn('en')}</pasted_content> ${RULE}`],
  ] as [string, () => string][])
    it(`reach the summary and a search: ${name}`, async () => {
      const { goal, rules } = await summaryOf(transcript().prompt(prompt()).reply());
      assert.deepEqual([goal, rules], ['Export the invoices as CSV.', [`“${RULE}”`]]);
      const { log, texts } = recalling();
      log.prompt(prompt());
      assert.deepEqual(await texts('walrus invoices'), [RULE]);
    });

  it("replace its goal only if they ask for other work than the hand-off's", async () => {
    const goalAfter = async (words) => {
      const log = transcript().prompt(`${handoffIn('en')}\n\n${words}`);
      return (await summaryOf(log.edit('src/a.ts').edit('src/b.ts').reply())).goal;
    };
    for (const step of ['Implement the pending items from this hand-off', 'Add the missing header row.'])
      assert.match(await goalAfter(step), /^Export the invoices as CSV/);
    for (const other of [
      'Add a dark theme toggle to the checkout sidebar.',
      'Implement session state storage in Redis.',
      'Build a retry queue in the handoff service for dropped calls.',
    ])
      assert.equal(await goalAfter(other), other);
  });
});
