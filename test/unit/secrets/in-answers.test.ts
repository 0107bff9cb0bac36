import assert from 'node:assert/strict';
import { maskedAnswer, maskedOutput } from '../../../src/secrets/in-answers';
import { maskPatterns } from '../../../src/secrets/redact';
import { summaryOf } from '../../support/summary';
import { transcript } from '../../support/transcript';
import { recalling } from '../recall/recalling';

const SECRET = 'Zq8xT4mNvB2kLp9w';

describe('a secret that was asked for', () => {
  for (const [question, answer, expected = answer] of [
    ['What is the database password?', 'hunter22', '[REDACTED]'],
    ['Please paste your API key.', `Here you go: \`${SECRET}\``, 'Here you go: `[REDACTED]`'],
    ['¿Cuál es la contraseña?', SECRET, '[REDACTED]'],
    ['비밀번호를 알려 주세요.', '482913', '[REDACTED]'],
    ['Shall I hash the password?', 'sure'],
    ['Shall I rotate the token?', 'Yes, and use option2 for the rest'],
    ['Which commit do you mean?', SECRET],
  ])
    it(`${question} ${answer}`, () => assert.equal(maskedAnswer(question, answer), expected));

  it("is hidden in a command's output, which a count is not", () => {
    assert.equal(maskedOutput('printenv WEATHER_API_KEY', `${SECRET}\n`), '[REDACTED]\n');
    assert.equal(maskedOutput('grep -c password app.log', '12034\n'), '12034\n');
    assert.equal(maskPatterns('db.local:5432:shop:app:swordfish'), 'db.local:5432:shop:app:[REDACTED]');
  });

  it('reaches neither the summary nor a search', async () => {
    const { log, recall } = recalling();
    const asked = (session) =>
      session
        .prompt('Deploy.')
        .reply('What is the password?')
        .prompt(SECRET)
        .bash('echo $DB_PASSWORD', SECRET)
        .userBash('printenv DB_PASSWORD', SECRET);
    asked(log);
    for (const text of [JSON.stringify(await summaryOf(asked(transcript()))), await recall('password')]) {
      assert.match(text, /REDACTED/);
      assert.ok(!text.includes(SECRET), text);
    }
  });
});
