import assert from 'node:assert/strict';
import { parseSummary } from '../../../src/document/parse';
import { keptBy } from '../../../src/summary/audit';
import { summaryOf, textsIn } from '../../support/summary';
import { transcript } from '../../support/transcript';

const UNITS = ['a', ' ', '`', '"', '- ', '1', 'never ', 'I use the ', '않'];

describe('a quarter of a megabyte of one character or word', () => {
  for (const unit of UNITS)
    it(`${JSON.stringify(unit)}, in every place at once, leaves a short summary with its rule`, async () => {
      const text = unit.repeat(2 ** 18 / unit.length);
      const log = transcript()
        .compaction({ summary: text })
        .prompt('Never push to main.')
        .prompt(text)
        .say(text)
        .edit('a.ts', text, 'b')
        .failedBash(text, text)
        .bash(`npm test && git commit ${text}`, text)
        .refused('Bash', { command: text }, text)
        .tool('ExitPlanMode', { plan: text })
        .reply(text)
        .prompt('yes');
      const { markdown } = await summaryOf(log);
      assert.ok(markdown.includes('Never push to main.') && markdown.length < 6_000);
      assert.equal(textsIn(parseSummary(`- **Goal:** Export\n- **Key files:**\n  - ${text}`), 'goal')[0], 'Export');
      assert.equal(keptBy(text)('Store sessions in Redis.'), false);
    });
});
