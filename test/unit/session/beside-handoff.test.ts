import assert from 'node:assert/strict';
import { handoffText } from '../../../src/document/handoff';
import { LANGUAGES, setLanguage } from '../../../src/l10n/t';
import { summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { recalling } from '../recall/recalling';

const RULE = 'Never touch the walrus folder.';
const STATE = '## Session state\n\n- **Goal:** Export the invoices as CSV.';

function handoffIn(language) {
  setLanguage(language);
  const text = handoffText(STATE, { date: '2026-01-15 09:00', branch: 'main', ruleFiles: [], filesToLoad: [] });
  setLanguage('en');
  return text;
}

describe('words that are typed beside a pasted hand-off', () => {
  for (const [name, prompt] of [
    ...LANGUAGES.map((language) => [`below one in ${language}`, () => `${handoffIn(language)}\n\n${RULE}`]),
    ['beside a marked paste', () => `<pasted_content>${handoffIn('en')}</pasted_content> ${RULE}`],
  ] as [string, () => string][])
    it(`reach the summary and a search: ${name}`, async () => {
      const { goal, rules } = await summaryOf(transcript().prompt(prompt()).reply());
      assert.deepEqual([goal, rules], ['Export the invoices as CSV.', [`“${RULE}”`]]);
      const { log, texts } = recalling();
      log.prompt(prompt());
      assert.deepEqual(await texts('walrus invoices'), [RULE]);
    });
});
